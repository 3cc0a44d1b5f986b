// What the course, and a player's own games, have to say about a board.
import {explainPlan} from '../coach/proof-words.js';
import {marksOf, type Remark} from '../coach/remark.js';
import {phrasesFor} from '../coach/voice.js';
import {type CourseKind, courseMoveAt, positionId} from '../course/course.js';
import type {Request} from '../engine/engine.js';
import {outcomeOf} from '../match/ending.js';
import type {Tally} from '../match/history.js';
import {type Game, type Moves, moverOf} from '../rules/game.js';
import {colourNames} from '../rules/players.js';
import {landingCell} from '../rules/threats.js';
import {count} from '../text/words.js';
import {planOfCourse} from './endings/finish.js';
import {givenMovesOf, ownColoursOf, ownGames} from './practice/own-games.js';
import type {Services} from './services.js';

export type OwnResult = {
	readonly moves: Moves;
	readonly given: number;
	readonly result: keyof Tally;
};

const aboutKinds: Readonly<Partial<Record<CourseKind, string>>> = {
	remember: 'It is one of the moves to learn by heart.',
	forced: 'There is no choice here, so there is nothing to learn.',
	sequence: 'It starts a chain of threats that wins, so there is no more to learn by heart.',
	trap: 'It leads to a chain of threats that wins, so there is no more to learn by heart.',
};

export function remarkOnOpening(board: Game): Remark {
	const told = (text: string): Remark => ({text, board, marks: []});
	if (board.outcome !== 'open') return told('The game is over.');
	const mover = moverOf(board);
	const move = courseMoveAt(board.moves);
	if (!move) return told(`The course has no move for ${colourNames[mover]} here.`);
	const {moveId, column, kind} = move;
	const say = phrasesFor({});
	const teaches = `The course teaches ${say.column(column)} for ${colourNames[mover]}.`;
	const plan = planOfCourse(board, move)?.plan;
	if (plan) {
		const remark = explainPlan(plan, say, 'it');
		return {...remark, text: `${teaches} ${remark.text}`};
	}

	return {
		text: `${teaches} ${aboutKinds[kind]}`,
		board,
		marks: marksOf('better', mover, [landingCell(board, column)]),
		course: kind === 'remember' ? {moveId, column} : undefined,
	};
}

/** Finished games in which one side was the player's own. */
export async function ownResults(
	services: Pick<Services, 'archive'>,
	request: Request,
): Promise<OwnResult[]> {
	const results: OwnResult[] = [];
	for await (const played of ownGames(services, request)) {
		const [own, other] = ownColoursOf(played);
		const outcome = outcomeOf(played);
		if (other || outcome === 'open') continue;
		const result = outcome === 'draw' ? 'drawn' : outcome === own ? 'won' : 'lost';
		results.push({moves: played.game.moves, given: givenMovesOf(played), result});
	}

	return results;
}

/** "won 2, lost 1", of the games that met this board or its mirror image. Undefined if none did. */
function describeResultsAt(results: readonly OwnResult[], moves: Moves): string | undefined {
	const id = positionId(moves);
	const met = results.filter(
		game =>
			game.given <= moves.length &&
			game.moves.length >= moves.length &&
			positionId(game.moves.slice(0, moves.length)) === id,
	);
	const verbs = {won: 'won', drawn: 'drew', lost: 'lost'} as const;
	const parts = Object.entries(verbs).flatMap(([result, verb]) => {
		const {length} = met.filter(game => game.result === result);
		return length > 0 ? [`${verb} ${length}`] : [];
	});
	return met.length > 0 ? `${count(met.length, 'game')}: you ${parts.join(', ')}` : undefined;
}

export function describeOwnGames(results: readonly OwnResult[], moves: Moves): string {
	const here = describeResultsAt(results, moves);
	return here
		? `You have reached this position in ${here}.`
		: 'None of your games has reached this position.';
}

export function describeOwnColumn(
	results: readonly OwnResult[],
	moves: Moves,
	column: number,
): string | undefined {
	const next = describeResultsAt(results, [...moves, column]);
	return next && `Column ${column + 1} came next in ${next}.`;
}
