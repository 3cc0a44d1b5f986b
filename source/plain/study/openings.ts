// The course on a board, line by line.

import {afterMoves} from '../../coach/best-line.js';
import {countSeenBoard} from '../../match/seen-board.js';
import {hintsFrom} from '../../play/hints.js';
import {type Game, landingRow, legalColumns, rewind} from '../../rules/game.js';
import {
	describeOwnColumn,
	describeOwnGames,
	type OwnResult,
	ownResults,
	remarkOnOpening,
} from '../../study/openings.js';
import {keepForTraining, keptWords} from '../../study/training/keep.js';
import {describeHints} from '../advice.js';
import {offerPlan, planInWords} from '../remark-words.js';
import {spokenQuestion} from '../spoken/questions.js';
import type {Tutor} from './tutor.js';

const help: string =
	'Type a column to drop a disc for either side, or undo. Type keep to add the advised move to your training.';

async function describe(tutor: Tutor, game: Game, results: readonly OwnResult[]): Promise<void> {
	const {engine, history, say, show} = tutor;
	const {moves} = game;
	await show(game);
	const {text, plan} = remarkOnOpening(game);
	await say(text, offerPlan(plan));
	if (game.outcome !== 'open') return;
	if (history) countSeenBoard(history, game, [history.lastGame()]);
	await say(describeHints(hintsFrom(game, await engine.scoreColumns(game)), {}));
	if (results.length === 0) return;
	await say(
		describeOwnGames(results, moves),
		...legalColumns(game).map(column => describeOwnColumn(results, moves, column)),
	);
}

export async function giveOpenings(tutor: Tutor, start: Game): Promise<void> {
	const results = await ownResults(tutor, {});
	let game: Game = start;
	for (let told: Game | undefined; ; ) {
		if (told !== game) await describe(tutor, game, results);
		told = game;
		const text =
			'Type a column, undo or quit. Or type keep, to practise this move in your training.';
		const answer = await tutor.ask(
			spokenQuestion({text, help, keywords: ['undo', 'keep', 'plan'] as const, position: {game}}),
		);
		const {course, plan} = remarkOnOpening(game);
		if (answer === undefined || answer === 'quit') return;
		if (answer === 'plan') await tutor.say(planInWords(plan));
		else if (answer === 'keep') {
			if (course) keepForTraining(tutor.progress, course);
			await tutor.say(course ? keptWords : 'There is no move to remember here.');
		} else if (answer === 'undo') {
			if (game.moves.length > 0) game = rewind(game, game.moves.length - 1);
			else await tutor.say('There is nothing to undo.');
		} else if (game.outcome !== 'open') await tutor.say('The game is over.');
		else if (landingRow(game, answer) === undefined)
			await tutor.say(`Column ${answer + 1} is full.`);
		else game = afterMoves(game, [answer]);
	}
}
