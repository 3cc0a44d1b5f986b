// The one thing that matters now, without the answer.
import {provedVerdict, rankColumns, resultOf, sightOf} from '../engine/assessments.js';
import type {Assessments, Request} from '../engine/engine.js';
import type {ProvingEngine} from '../engine/prover.js';
import {columnOf} from '../rules/board.js';
import {type Game, legalColumns, moverOf} from '../rules/game.js';
import {type Colour, colours, opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {readyThreats, threatAbove, threatsOf} from '../rules/threats.js';
import {count} from '../text/words.js';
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
				`${say.does(colour, 'threaten')} ${say.cell(cell)}${isReady ? ', now' : ''}`,
		);
	return clauses.length > 0 ? sentences(...clauses) : 'Neither side has a threat.';
}

function urgent(game: Game, say: Phrases): string | undefined {
	const mover = moverOf(game);
	if (readyThreats(game, mover).length > 0)
		return `${say.name(mover)} can make ${lineWord(game.rules)} now`;
	const columns = readyThreats(game, opponentOf(mover)).map(columnOf);
	if (columns.length === 0) return undefined;
	return `${say.does(opponentOf(mover), 'threaten')} ${say.allOf(columns)}`;
}

function underThreats(game: Game, colour: Colour, say: Phrases): string | undefined {
	const columns = legalColumns(game).filter(
		column => threatAbove(game, column, colour) !== undefined,
	);
	if (columns.length === 0) return undefined;
	const [verb, threats] = columns.length > 1 ? ['are', 'threats'] : ['is', 'threat'];
	const own = colour === moverOf(game) ? 'own ' : '';
	return `${say.allOf(columns)} ${verb} just under ${say.whose(colour)} ${own}${threats}`;
}

function lurking(game: Game, say: Phrases): string | undefined {
	const mover = moverOf(game);
	return underThreats(game, opponentOf(mover), say) ?? underThreats(game, mover, say);
}

function outlook(game: Game, scores: Assessments, say: Phrases): string {
	const mover = moverOf(game);
	const verdict = resultOf(scores);
	if (verdict === undefined) {
		const losing = rankColumns(scores, score => provedVerdict(score) === 'loss');
		if (losing.length > 0)
			return `careful: some columns let ${say.name(opponentOf(mover))} force a win`;
		return `nobody can force a win within ${count(sightOf(scores), 'turn')}`;
	}

	if (verdict === 'loss') {
		return `nothing is urgent, but with best play ${say.does(opponentOf(mover), 'win')}`;
	}

	const keepers = keepersOf(scores).length;
	const some = keepers === 1 ? 'just one of the columns' : `any of ${keepers} columns`;
	const which =
		keepers === legalColumns(game).length ? 'whatever the column' : `starting in ${some}`;
	return `with best play ${say.name(mover)} can ${verdict}, ${which}`;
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
	const now = urgent(game, say);
	if (now) return nudgeOf(game, now);

	const hasSequence = async (...added: number[]): Promise<boolean> =>
		(await engine.prove(afterMoves(game, added), {methods: ['sequence']}, {signal})) !== null;
	if (await hasSequence()) {
		return nudgeOf(game, `${say.does(mover, 'have', 'has')} a forced win, by making threats`);
	}

	const opponent = opponentOf(mover);
	const quiet = legalColumns(game).filter(
		column => threatAbove(game, column, opponent) === undefined,
	);
	// With one column to play there is no choice to warn of, and perhaps no game after it.
	const traps = quiet.length > 1 ? await Promise.all(quiet.map(column => hasSequence(column))) : [];
	const trapped = traps.filter(Boolean).length;
	if (trapped > 0) {
		const share = trapped > traps.length / 2 ? 'most moves let' : 'a wrong move lets';
		const which = trapped === traps.length ? 'every move lets' : share;
		const warning = `careful: ${which} ${say.name(opponent)} force a win with threats`;
		const isLost = resultOf(await engine.assessColumns(game, {signal})) === 'loss';
		const holdsOut = isLost && trapped < traps.length;
		return nudgeOf(game, holdsOut ? `${warning}. In theory the game is lost anyway` : warning);
	}

	return nudgeOf(
		game,
		lurking(game, say) ?? outlook(game, await engine.assessColumns(game, {signal}), say),
	);
}
