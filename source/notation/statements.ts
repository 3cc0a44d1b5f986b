// What a text says in words about its game.
import {type Colour, colours, opponentOf} from '../rules/players.js';
import {bracketsPattern} from './rules-name.js';

export type Statements = {
	readonly first: Colour | undefined;
	/** Who is to move on a board. */
	readonly mover: Colour | undefined;
	readonly setUp: number | undefined;
};

/** Each must end its clause, because "Yellow started badly" does not say who began. */
const whoBegan: readonly RegExp[] = [
	/--first[ =](red|yellow)\b/gi,
	/\b(red|yellow|[xo])\)?\s+(?:first|began|begins|starts|started|(?:moves|moved|goes|went|plays|played) first)(?: th(?:is|e) game)?(?= ?(?:$|[.,:;)\]}]))/gim,
	/^\W{0,3}(?:first(?: player| move)?|started|starts|starter)[:= "]{1,4}(red|yellow)\b/gim,
	/^(red|yellow): (.{1,40})$(?=[\s\S]{0,300}?^(?:first|started|starts|starter): \2$)/gim,
];
const whoWentSecond: RegExp = /\b(red|yellow)\)? (?:moves|moved|goes|went|plays|played) second\b/gi;

/** Under our marked boards, `[R] Red's move` is the move just made. */
const whoMoves: readonly RegExp[] = [
	/(?<![a-z]|\] )(red|yellow|[ryxo]|🔴|🟡)(?:\)?(?: is)? to (?:move|play|go)|['’]s (?:move|turn|go))\b/gi,
	/\b(?:to move|to play|turn|next): ?((?:red|yellow|[ryxo])\b|🔴|🟡)/gi,
	/['"]mark['"]: ?([12])/g,
	/^Drop a (red|yellow) disk/gm,
];

export function colourNamed(name: string): Colour | undefined {
	if (/^(?:red|r|x|🔴)$/i.test(name)) return 'red';
	return /^(?:yellow|y|o|🟡)$/i.test(name) ? 'yellow' : undefined;
}

/** A text that names both colours has said nothing. */
function colourStated(text: string, patterns: readonly RegExp[]): Colour | undefined {
	const named = patterns.flatMap(pattern =>
		Array.from(
			text.matchAll(pattern),
			([, name = '']) => colours[Number(name) - 1] ?? colourNamed(name),
		),
	);
	return colours.find(colour => named.length > 0 && named.every(each => each === colour));
}

export function statementsOf(given: string): Statements {
	const text = given.replace(new RegExp(bracketsPattern, 'gi'), '');
	const setUp = /^ *Set up: (\d+) discs?, in a made-up order/m.exec(text)?.[1];
	const second = colourStated(text, [whoWentSecond]);
	return {
		first:
			colourStated(text, whoBegan.slice(0, 1)) ??
			colourStated(text, whoBegan) ??
			(second && opponentOf(second)),
		mover: colourStated(text, whoMoves),
		setUp: setUp === undefined ? undefined : Number(setUp),
	};
}
