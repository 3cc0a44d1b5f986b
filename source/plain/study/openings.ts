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
import type {Services} from '../../study/services.js';
import {keepForTraining, keptWords} from '../../study/training/keep.js';
import {describeHints} from '../advice.js';
import {offerPlan, planInWords} from '../remark-words.js';
import {spokenQuestion} from '../spoken/questions.js';
import type {Talk} from './talk.js';

const help: string =
	'Type a column to drop a disc for either side, or undo. Type keep to add the advised move to your training.';

async function describe(
	{say, show}: Talk,
	{engine, archive}: Services,
	game: Game,
	results: readonly OwnResult[],
): Promise<void> {
	const {moves} = game;
	await show(game);
	const {text, plan} = remarkOnOpening(game);
	await say(text, offerPlan(plan));
	if (game.outcome !== 'open') return;
	countSeenBoard(archive, game, [archive.lastGame()]);
	await say(describeHints(hintsFrom(game, await engine.scoreColumns(game)), {}));
	if (results.length === 0) return;
	await say(
		describeOwnGames(results, moves),
		...legalColumns(game).map(column => describeOwnColumn(results, moves, column)),
	);
}

/** It goes on until the player leaves. */
export async function giveOpenings(talk: Talk, services: Services, start: Game): Promise<void> {
	const results = await ownResults(services, {});
	let game: Game = start;
	for (let told: Game | undefined; ; ) {
		if (told !== game) await describe(talk, services, game, results);
		told = game;
		const text =
			'Type a column, undo or quit. Or type keep, to practise this move in your training.';
		const answer = await talk.ask(
			spokenQuestion({text, help, keywords: ['undo', 'keep', 'plan'] as const, position: {game}}),
		);
		const {course, plan} = remarkOnOpening(game);
		if (answer === undefined || answer === 'quit') return;
		if (answer === 'plan') await talk.say(planInWords(plan));
		else if (answer === 'keep') {
			if (course) keepForTraining(services.progress, course);
			await talk.say(course ? keptWords : 'There is no move to remember here.');
		} else if (answer === 'undo') {
			if (game.moves.length > 0) game = rewind(game, game.moves.length - 1);
			else await talk.say('There is nothing to undo.');
		} else if (game.outcome !== 'open') await talk.say('The game is over.');
		else if (landingRow(game, answer) === undefined)
			await talk.say(`Column ${answer + 1} is full.`);
		else game = afterMoves(game, [answer]);
	}
}
