import {type GameRecord, gameOf} from '../rules/game.js';
import {abilitiesOf} from './abilities.js';
import {scoreColumns} from './columns.js';
import type {Assessment} from './engine.js';
import {assessColumns} from './general/assess.js';
import {chooseMove} from './levels/choose-move.js';
import {searchForProof} from './proofs/prove.js';
import type {Answer, Question} from './questions.js';
import type {Search} from './search.js';
import type {Solvers} from './solvers.js';

export function think(
	solvers: Solvers,
	{rules, moves}: GameRecord,
	question: Question,
	report: (column: number, assessment: Assessment) => void,
): Search<Answer> {
	const game = gameOf(moves, {rules});
	switch (question.kind) {
		case 'score':
			return solvers.exact(game).score();
		case 'columns':
			return scoreColumns(solvers.exact(game), game, report);
		case 'assessments':
			return abilitiesOf(rules).isExact
				? scoreColumns(solvers.exact(game), game, report)
				: assessColumns(solvers.general(), game, question.effort, report);
		case 'proof':
			return searchForProof(game, question.claim);
		case 'move':
			return chooseMove(solvers, game, question);
	}
}
