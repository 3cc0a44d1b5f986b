// The columns in order, as the engine sees them so far.
import {formatLine} from '../../../coach/best-line.js';
import {isGuess, lookOf, rankColumns} from '../../../engine/assessments.js';
import type {Assessment, Assessments} from '../../../engine/engine.js';
import {forecastOf} from '../../../engine/scores.js';
import {type Game, type Moves, moverOf} from '../../../rules/game.js';
import {colourNames, opponentOf} from '../../../rules/players.js';
import {count} from '../../../text/words.js';
import {paint} from '../../kit/theme/paint.js';
import {muted, strong, type Theme} from '../../kit/theme/theme.js';

export type Ranking = {
	readonly game: Game;
	readonly scores: Partial<Assessments>;
	readonly isThinking: boolean;
};

/** The cells on each side of a bar's middle. */
const reach: number = 6;

type Summary = {readonly order: number[]; readonly depth: number; readonly line: Moves};

function summaryOf({scores}: Ranking): Summary {
	const known = Array.from(scores, score => score ?? null);
	const order = rankColumns(known);
	const depths = known.filter(isGuess).map(({outlook}) => outlook?.depth ?? 0);
	const best = known[order[0] ?? 0];
	const line = isGuess(best) ? (best.outlook?.line ?? []) : [];
	return {order, depth: depths.length > 0 ? Math.min(...depths) : 0, line};
}

/** To the right if it is good for the mover, in the colour of the side that it favours. */
function drawBar({glyphs, palette}: Theme, game: Game, score: Assessment): string {
	const leaning = isGuess(score) ? score.leaning : Math.sign(score);
	const length = Math.round(Math.abs(leaning) * reach);
	const side = leaning > 0 ? moverOf(game) : opponentOf(moverOf(game));
	const glyph = isGuess(score) ? glyphs.leaning.strong : glyphs.solid;
	const [bar, rest] = [
		paint(glyph.repeat(length), {tone: palette[side].disc}),
		' '.repeat(reach - length),
	];
	const [middle, blank] = [paint(glyphs.frame.side, {tone: palette.muted}), ' '.repeat(reach)];
	return leaning > 0 ? blank + middle + bar + rest : rest + bar + middle + blank;
}

function drawRow(theme: Theme, game: Game, column: number, score: Assessment): string {
	const start = `${column + 1} ${drawBar(theme, game, score)} `;
	if (isGuess(score)) return start + muted(theme, `${lookOf(score)}?`);
	const {verdict, moves} = forecastOf(score, game);
	return (
		start +
		paint(verdict === 'draw' ? verdict : `${verdict} ${moves}`, {tone: theme.palette[verdict]})
	);
}

function describeDepth(depth: number): string {
	return `${count(depth, 'move')} ahead`;
}

/** A low panel loses the worst columns first. */
export function drawRanking(theme: Theme, ranking: Ranking, height: number): string[] {
	const {game, scores, isThinking} = ranking;
	const {order, depth, line} = summaryOf(ranking);
	const title = `${scores.some(isGuess) ? 'Guesses' : 'Proved'} for ${colourNames[moverOf(game)]}`;
	const ending = [
		...(line.length > 1 ? [muted(theme, 'Play might go'), formatLine(line)] : []),
		...(depth > 0
			? [muted(theme, `${isThinking ? 'Looking' : 'Looked'} ${describeDepth(depth)}`)]
			: []),
	];
	const rows = order.map(column => drawRow(theme, game, column, scores[column] ?? 0));
	const room = Math.max(1, height - 1 - ending.length);
	const gap = rows.length < room ? [''] : [];
	return [strong(title), ...rows.slice(0, room), ...gap, ...ending].slice(0, height);
}

/** The gist, for a window with no panel. */
export function describeRanking(ranking: Ranking): string | undefined {
	const {depth, line} = summaryOf(ranking);
	return line.length > 1
		? `A guess, from ${describeDepth(depth)}: play might go ${formatLine(line)}.`
		: undefined;
}
