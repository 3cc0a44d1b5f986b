// One exercise, line by line.

import type {ProvingEngine} from '../../engine/prover.js';
import {landingRow, moverOf} from '../../rules/game.js';
import {type Action, act, type Warning} from '../../study/attempt.js';
import {describeArising} from '../../study/playing-out.js';
import type {ExerciseTask} from '../../study/programme.js';
import {isOver, startTrial, type Trial} from '../../study/trial.js';
import {planInWords} from '../remark-words.js';
import {spokenQuestion} from '../spoken/questions.js';
import {type Talk, wordsOf} from './talk.js';

const verdicts = {asking: '', wrong: 'No.', solved: 'Solved.', shown: 'The answer.'} as const;

const question = {
	text: 'Which column, from 1 to 7?',
	keywords: ['why', 'hint', 'threats', 'answer', 'plan', 'undo'],
	help: 'Type a column. Type why or threats for a clue, or answer to give up.',
} as const;

/** A script means what it says. Undefined if the player leaves. */
async function isSure(
	talk: Talk,
	{title, cost}: Warning,
	{board}: Trial,
): Promise<boolean | undefined> {
	if (!talk.isInteractive) return true;
	const answer = await talk.choose(
		`${title} ${cost} Type yes or no.`,
		['yes', 'y', 'no', 'n'],
		board,
	);
	return answer?.startsWith('y');
}

function tellTrial({say}: Talk, {title, status, remark, exercise}: Trial): Promise<void> {
	const words = remark ? wordsOf(remark, {you: moverOf(exercise.board)}) : exercise.prompt;
	return say(title ? `${title.replace(/\.+$/, '')}.` : verdicts[status], words);
}

async function tellResult(talk: Talk, action: Action, before: Trial, trial: Trial): Promise<void> {
	if (trial.clue) return talk.say(trial.clue.text, action === 'clue' && 'To give up, type answer.');
	// A guide names each reply, so a listener need not hear the whole board again.
	const isNewBoard = trial.status === 'asking' && trial.board !== before.board;
	if (isNewBoard && !(trial.exercise.guide && talk.isSpoken)) await talk.show(trial.board);
	await tellTrial(talk, trial);
}

/** False if the player left. */
export async function setExercise(
	talk: Talk,
	engine: ProvingEngine,
	task: ExerciseTask,
): Promise<boolean> {
	let trial: Trial = startTrial(task.exercise);
	await talk.say(task.note && `${task.note}.`);
	await talk.say(task.exercise.isReplayed && describeArising(trial.board));
	await talk.show(trial.board);
	await tellTrial(talk, trial);
	while (!isOver(trial)) {
		const before = trial;
		const answer = await talk.ask(spokenQuestion({...question, position: {game: trial.board}}));
		if (answer === undefined || answer === 'quit') return false;
		if (answer === 'plan') {
			await talk.say(planInWords(trial.remark?.plan ?? trial.question?.remark.plan));
		} else if (answer === 'undo') {
			const takeBack = task.findSlip?.();
			takeBack?.();
			await talk.say(takeBack ? 'That will not count.' : 'There is no slip to take back.');
		} else if (typeof answer === 'number' && landingRow(trial.board, answer) === undefined) {
			await talk.say(`Column ${answer + 1} is full.`);
		} else {
			const action = answer === 'why' || answer === 'hint' ? 'clue' : answer;
			const acted = act(engine, task, trial, action);
			const goesAhead = acted.ok || (await isSure(talk, acted.reason, trial));
			if (goesAhead === undefined) return false;
			if (!goesAhead) continue;
			trial = await (acted.ok ? acted.value : acted.reason.work)({});
			await tellResult(talk, action, before, trial);
			await talk.say(
				trial.status === 'wrong' && task.findSlip?.() && 'If that was a slip, type undo.',
			);
		}
	}

	await talk.say(...(task.describeEnd?.() ?? []));
	const board = task.game ? task.exercise.board : trial.board;
	return task.runsOn || trial.isQuiet || talk.wantsMore({board, plan: trial.remark?.plan});
}
