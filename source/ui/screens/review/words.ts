import {describeAccuracy} from '../../../coach/accuracy.js';
import {formatLine} from '../../../coach/best-line.js';
import {describePly} from '../../../coach/commentary.js';
import type {Review} from '../../../coach/review.js';
import {phrasesFor} from '../../../coach/voice.js';
import {abilitiesOf} from '../../../engine/abilities.js';
import type {Snapshot} from '../../../match/match.js';
import {moverOf} from '../../../rules/game.js';
import {colourNames, colours} from '../../../rules/players.js';
import type {Rules} from '../../../rules/rules.js';
import {isOnGame, sideLines, type Variations} from '../../../study/variations.js';
import {count} from '../../../text/words.js';
import {aboutMarks} from '../../kit/coach/words.js';
import type {Theme} from '../../kit/theme/theme.js';
import type {ReviewState} from './state.js';
import type {Moment} from './use-moment.js';

/** The status bar has room for about this many moves of a line. */
const longestLine: number = 8;

export function invitation(variations: Variations, {columns}: Rules): string {
	const kept = sideLines(variations).length;
	const drop = `Press 1 to ${columns} to try a move for either side.`;
	if (kept > 0)
		return `You have ${count(kept, 'what-if')} saved here. Press the down arrow to see one. ${drop}`;
	return variations.floor > 0
		? `This board was set up, so there are no earlier moves to judge. ${drop}`
		: drop;
}

export function describeMoment(
	{game, ply, remark, variations, voice: own}: Moment,
	{bestFrom, showsValues}: ReviewState,
): string {
	const voice = isOnGame(variations) ? own : {};
	const say = phrasesFor(voice);
	const move = game.moves.length;
	if (bestFrom) {
		const line = game.moves.slice(bestFrom.length);
		const moves = `${line.length > longestLine ? '... ' : ''}${formatLine(line.slice(-longestLine))}`;
		const best = abilitiesOf(game.rules).isExact ? 'Perfect play' : "The computer's play";
		if (game.outcome === 'open') return `${best} from move ${bestFrom.length + 1}: ${moves}`;
		const ending = game.outcome === 'draw' ? 'a draw' : `${colourNames[game.outcome]} wins`;
		return `${best}, ${ending}: ${moves}`;
	}

	const next = variations.line[move];
	if (showsValues && next !== undefined) {
		return `Hints for move ${move + 1}, when ${say.name(moverOf(game))} played column ${next + 1}.`;
	}

	if (move === variations.floor)
		return move === 0 ? 'The start of the game.' : 'These discs were already down at the start.';
	const played = `${say.name(moverOf(game, move - 1))} played column ${(game.moves.at(-1) ?? 0) + 1}`;
	if (remark && remark.board.moves.length < move) {
		return `The board before move ${move}, when ${played}.`;
	}

	return ply ? describePly(move - 1, ply, voice) : `Move ${move}: ${played}.`;
}

export function aboutReview(
	theme: Theme,
	review: Review,
	{game, names, setUp = 0}: Snapshot,
): string[] {
	const meaning =
		'A mistake throws away a sure win or draw. A slip misses a quick win, ' +
		'or allows a quick loss. Both get a question mark. The chart shows who could force a ' +
		'win after each move.';
	const unproved = abilitiesOf(game.rules).isExact
		? []
		: [
				'This board is too big to work out to the end. In the chart, a solid bar is proved. A shaded one is a guess at whose game looks better, and a dot looks even.',
				'With hints on, the computer goes on thinking, and ranks the columns. Press t to stop it.',
			];
	const figures = colours.map(colour => describeAccuracy(review, colour, {names})).join(' ');
	const isJudged = review.length > setUp && review.slice(setUp).every(Boolean);
	return [aboutMarks(theme, game.rules), meaning, ...unproved, ...(isJudged ? [figures] : [])];
}
