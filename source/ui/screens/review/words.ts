import {describeAccuracy} from '../../../coach/accuracy.js';
import {formatLine} from '../../../coach/best-line.js';
import {describePly} from '../../../coach/commentary.js';
import type {Review} from '../../../coach/review.js';
import {phrasesFor} from '../../../coach/voice.js';
import {abilitiesOf} from '../../../engine/abilities.js';
import type {Position} from '../../../match/match.js';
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
	const drop = `Drop discs with 1-${columns} to try moves for either side.`;
	if (kept > 0)
		return `You have ${count(kept, 'line')} here. Press the down arrow to see one. ${drop}`;
	return variations.floor > 0
		? `This is a board, not a game, so it has no moves to judge. ${drop}`
		: drop;
}

export function describeMoment(
	{game, ply, remark, variations, you}: Moment,
	{bestFrom, showsValues}: ReviewState,
): string {
	const voice = {you: isOnGame(variations) ? you : undefined};
	const say = phrasesFor(voice);
	const move = game.moves.length;
	if (bestFrom) {
		const line = game.moves.slice(bestFrom.length);
		const moves = `${line.length > longestLine ? '... ' : ''}${formatLine(line.slice(-longestLine))}`;
		const best = abilitiesOf(game.rules).isExact ? 'Best line' : "The computer's line";
		if (game.outcome === 'open') return `${best} from move ${bestFrom.length + 1}: ${moves}`;
		const ending = game.outcome === 'draw' ? 'a draw' : `${colourNames[game.outcome]} wins`;
		return `${best}, ${ending}: ${moves}`;
	}

	const next = variations.line[move];
	if (showsValues && next !== undefined) {
		return `Values for move ${move + 1}, when ${say.name(moverOf(game))} played ${next + 1}.`;
	}

	if (move === variations.floor)
		return move === 0 ? 'The start of the game.' : 'The board as it was given.';
	const played = `${say.name(moverOf(game, move - 1))} played ${(game.moves.at(-1) ?? 0) + 1}`;
	if (remark && remark.board.moves.length < move) {
		return `The board before move ${move}, when ${played}.`;
	}

	return ply ? describePly(move - 1, ply, voice) : `Move ${move}: ${played}.`;
}

export function aboutReview(theme: Theme, review: Review, {game, setUp = 0}: Position): string[] {
	const meaning =
		"A mistake worsens the mover's result under perfect play. A slip does not, but misses " +
		'something plain. The chart shows who was winning after each move, with ? under each mistake.';
	const unproved = abilitiesOf(game.rules).isExact
		? []
		: ['This board is too big to work out to the end. The chart has dots where nothing is proved.'];
	const figures = colours.map(colour => describeAccuracy(review, colour)).join(' ');
	const isJudged = review.length > setUp && review.slice(setUp).every(Boolean);
	return [aboutMarks(theme, game.rules), meaning, ...unproved, ...(isJudged ? [figures] : [])];
}
