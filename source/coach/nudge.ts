// The one thing that matters now, without the answer.
import {resultOf, sightOf} from '../engine/assessments.js';
import type {Assessments, Request} from '../engine/engine.js';
import type {ProvingEngine} from '../engine/prover.js';
import {columnOf} from '../rules/board.js';
import {type Game, legalColumns, moverOf} from '../rules/game.js';
import {type Colour, colours, opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {readyThreats, threatAbove, threatsOf} from '../rules/threats.js';
import {capitalise, count} from '../text/words.js';
import {afterMoves, keepersOf} from './best-line.js';
import type {Mark, Remark} from './remark.js';
import {type Phrases, phrasesFor, sentences, type Voice} from './voice.js';

export function threatMarks(game: Game): Mark[] {
	return colours
		.flatMap(colour => threatsOf(game, colour))
		.map(({cell, colour}) => ({cell, colour, kind: 'threat'}));
}

/** "Red threatens column 3, row 2.", for each threat on the board. */
export function describeThreats(game: Game, voice: Voice = {}): string {
	const say = phrasesFor(voice);
	const clauses = colours
		.flatMap(colour => threatsOf(game, colour))
		.map(
			({cell, colour, isReady}) =>
				`${say.does(colour, 'threaten')} ${say.cell(cell)}${isReady ? ', and can play there now' : ''}`,
		);
	return clauses.length > 0 ? sentences(...clauses) : 'Neither side has a threat.';
}

function urgent(game: Game, say: Phrases): string | undefined {
	const mover = moverOf(game);
	const line = lineWord(game.rules);
	if (readyThreats(game, mover).length > 0)
		return `${say.name(mover)} can make ${line} now. Find the column`;
	const columns = readyThreats(game, opponentOf(mover)).map(columnOf);
	if (columns.length === 0) return undefined;
	const threat = `${say.does(opponentOf(mover), 'threaten')} to make ${line} in ${say.anyOf(columns)}`;
	return `${threat}. ${columns.length > 1 ? 'Only one can be blocked' : 'Block it'}`;
}

function columnsUnder(game: Game, colour: Colour): number[] {
	return legalColumns(game).filter(column => threatAbove(game, column, colour) !== undefined);
}

function lurking(game: Game, say: Phrases): string | undefined {
	const [mover, opponent] = [moverOf(game), opponentOf(moverOf(game))];
	const columns = columnsUnder(game, opponent);
	if (columns.length === 0) return undefined;
	const danger = `if ${say.does(mover, 'play')} ${say.anyOf(columns)}, ${say.name(opponent)} can make ${lineWord(game.rules)} on top of that disc`;
	return columns.length < legalColumns(game).length ? `${danger}. Play somewhere else` : danger;
}

/** Giving up a threat is sometimes right, so only the columns where it is wrong are named. */
function spoiling(game: Game, scores: Assessments, say: Phrases): string | undefined {
	const [mover, opponent] = [moverOf(game), opponentOf(moverOf(game))];
	const keepers = keepersOf(scores);
	const columns = columnsUnder(game, mover).filter(column => !keepers.includes(column));
	if (columns.length === 0) return undefined;
	return `keep out of ${say.allOf(columns)}. ${capitalise(say.name(opponent))} would play on top, and block ${say.whose(mover)} threat`;
}

/** Three columns side by side, of which `column` may be any. */
function describeArea({rules, moves}: Game, column: number, say: Phrases): string {
	const left = Math.max(0, Math.min(rules.columns - 3, column - (moves.length % 3)));
	return `It is ${say.anyOf([left, left + 1, left + 2])}`;
}

function outlook(game: Game, scores: Assessments, say: Phrases): string {
	const [mover, opponent] = [moverOf(game), opponentOf(moverOf(game))];
	const verdict = resultOf(scores);
	const keepers = keepersOf(scores);
	const isAny = keepers.length === legalColumns(game).length;
	if (verdict === undefined) {
		return isAny
			? `nobody can force a win within ${count(sightOf(scores), 'turn')}`
			: `${say.name(opponent)} can force a win, unless ${say.does(mover, 'play')} ${say.anyOf(keepers)}`;
	}

	if (verdict === 'loss') {
		return `nothing is urgent, but ${say.name(opponent)} can force a win in the end. Play on, in case ${say.does(opponent, 'go', 'goes')} wrong`;
	}

	const can = `${say.name(mover)} can force a ${verdict}`;
	if (isAny && keepers.length > 1) return `${can}, starting in any column`;
	if (isAny) return `${can}. Only ${say.anyOf(keepers)} is left`;
	if (keepers.length > 1) return `${can}, starting in ${say.anyOf(keepers)}`;
	return `${can}, but only one column does it. ${describeArea(game, keepers[0] ?? 0, say)}`;
}

function nudgeOf(game: Game, clause: string): Remark {
	return {text: sentences(clause), board: game, marks: threatMarks(game)};
}

/** What the board alone shows, to put up at once. `nudge` may find something that matters more. */
export function quickNudge(game: Game, voice: Voice = {}): Remark {
	const say = phrasesFor(voice);
	return nudgeOf(
		game,
		urgent(game, say) ?? lurking(game, say) ?? `nobody can make ${lineWord(game.rules)} yet`,
	);
}

/** For an open game. */
export async function nudge(
	engine: ProvingEngine,
	game: Game,
	voice: Voice = {},
	{signal}: Request = {},
): Promise<Remark> {
	const say = phrasesFor(voice);
	const mover = moverOf(game);
	const opponent = opponentOf(mover);
	const now = urgent(game, say);
	if (now) return nudgeOf(game, now);

	const hasSequence = async (...added: number[]): Promise<boolean> =>
		(await engine.prove(afterMoves(game, added), {methods: ['sequence']}, {signal})) !== null;
	if (await hasSequence()) {
		return nudgeOf(
			game,
			`${say.name(mover)} can win with a chain of threats. Work out which threat must come first`,
		);
	}

	const quiet = legalColumns(game).filter(
		column => threatAbove(game, column, opponent) === undefined,
	);
	// With one column to play there is no choice to warn of, and perhaps no game after it.
	const traps = quiet.length > 1 ? await Promise.all(quiet.map(column => hasSequence(column))) : [];
	const trapped = traps.filter(Boolean).length;
	if (trapped > 0) {
		const theirs = say.name(opponent);
		if (trapped === traps.length)
			return nudgeOf(
				game,
				`whatever ${say.does(mover, 'play')}, ${theirs} can win with a chain of threats`,
			);
		const which = trapped === traps.length - 1 ? 'the' : 'a';
		const close = `${say.does(opponent, 'are', 'is')} close to a forced win`;
		const isLost = resultOf(await engine.assessColumns(game, {signal})) === 'loss';
		return nudgeOf(
			game,
			`${close}. Look for ${which} column that ${isLost ? 'delays' : 'stops'} it`,
		);
	}

	const danger = lurking(game, say);
	if (danger) return nudgeOf(game, danger);
	const scores = await engine.assessColumns(game, {signal});
	return nudgeOf(game, spoiling(game, scores, say) ?? outlook(game, scores, say));
}
