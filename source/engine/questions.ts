// The engine's methods as data, so that a question can be sent to another thread or wrapped.
import type {GameRecord} from '../rules/game.js';
import type {LevelName} from '../rules/players.js';
import type {Assessments, AssessRequest, ColumnScores, Effort} from './engine.js';
import type {Claim, Proof, ProvingEngine} from './prover.js';

export type Question =
	| {readonly kind: 'score' | 'columns'}
	| {readonly kind: 'assessments'; readonly effort: Effort}
	| {readonly kind: 'proof'; readonly claim: Claim}
	| {readonly kind: 'move'; readonly level: LevelName; readonly seed: number};

type Answers = {
	score: number;
	columns: ColumnScores;
	assessments: Assessments;
	move: number;
	proof: Proof | null;
};

export type Answer = Answers[Question['kind']];

export type Ask = (
	game: GameRecord,
	question: Question,
	request?: AssessRequest,
) => Promise<Answer>;

export function engineAsking(answer: Ask): ProvingEngine {
	const ask = answer as <Kind extends Question['kind']>(
		game: GameRecord,
		question: Question & {kind: Kind},
		request?: AssessRequest,
	) => Promise<Answers[Kind]>;
	return {
		score: (game, request) => ask(game, {kind: 'score'}, request),
		scoreColumns: (game, request) => ask(game, {kind: 'columns'}, request),
		assessColumns: (game, request) =>
			ask(game, {kind: 'assessments', effort: request?.effort ?? 'full'}, request),
		chooseMove: (game, {level, seed, signal}) => ask(game, {kind: 'move', level, seed}, {signal}),
		prove: (game, claim, request) => ask(game, {kind: 'proof', claim}, request),
	};
}
