// Results, dates and ornaments: the parts of a text whose form shows that they are not moves.
import {rewrite, type TextLine} from '../written.js';

/** Stands in for a result. As prose, it ends the moves on its line. */
export const resultWord: string = 'Result';

const result: RegExp =
	/(?<=^|[\s,])(?:1 ?[-–] ?0|0[-–]1|1[/⁄]2 ?[-–] ?1[/⁄]2|0\.5[-–]0\.5)(?=[.!"']*(?:\s|$)(?![-–] ?\d))/gm;
const date: RegExp =
	/\b(?:19|20)\d\d[-./]\d\d?[-./]\d\d?(?:T[\d:.]+Z?)?\b|\b\d\d?[-./]\d\d?[-./](?:19|20)\d\d\b/g;
const time: RegExp = /^\W{0,2}(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?\W{0,2}$/;

/** Emoji, smileys and PGN's `$2`. */
const ornaments: RegExp =
	/\p{Extended_Pictographic}|\p{Emoji_Modifier}|(?<=^|\s)[:;]-?[()](?=\s|$)|(?<= )\$\d+/gmu;

/** Where columns from 0 are written as `3-4 1-0`, or as `1 - 0 - 3`, `1-0` is two moves. */
const dashedMoves: RegExp = /^(?:\d-\d(?:,?\s+\d-\d)*(?:,?\s+\d)?|\d(?: - \d)+)$/;

/** A time on a line of its own is a heading, if another line has a game that is written otherwise. */
function withoutTimes(lines: readonly TextLine[]): readonly TextLine[] {
	const isGame = ({text}: TextLine): boolean =>
		/^(?:Link$|Moves:)/.test(text) ||
		(/^[\da-g][\s\da-g.,-]{2,}$/.test(text) && !/\d{4}-/.test(text));
	return lines.some(isGame)
		? lines.map(({line, text}) => ({line, text: text.replace(time, '')}))
		: lines;
}

export function withoutNotes(lines: readonly TextLine[]): TextLine[] {
	return rewrite(withoutTimes(lines), text => {
		const bare = text.replace(ornaments, ' ').replace(date, 'Date');
		return dashedMoves.test(text.trim()) ? bare : bare.replace(result, resultWord);
	});
}
