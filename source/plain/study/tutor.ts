// One exercise, line by line. Columns go from 1 to 7, as the lessons' words have them.
import {describeThreats} from '../../coach/nudge.js';
import type {Remark} from '../../coach/remark.js';
import {tellWhy} from '../../play/why.js';
import {type Game, landingRow, moverOf, newGame} from '../../rules/game.js';
import type {Attempt} from '../../study/practice/attempt.js';
import type {Student} from '../../study/practice/student.js';
import {
	askAgain,
	type Exercise,
	showAnswer,
	startTrial,
	type Trial,
	tryMove,
} from '../../study/trial.js';
import type {Dialogue} from '../dialogue.js';
import {remarkInWords} from '../remark-words.js';
import {spokenQuestion} from '../spoken/questions.js';

export type Tutor = Student &
	Dialogue & {readonly isSpoken: boolean; readonly show: (board: Game) => Promise<void>};

type Watchers = Partial<Pick<Attempt, 'onChange' | 'onNudge'>>;

const verdicts = {asking: '', wrong: 'No.', solved: 'Solved.', shown: 'The answer.'} as const;

const question = {
	text: 'Which column, from 1 to 7?',
	keywords: ['why', 'hint', 'threats', 'answer'],
	help: 'Type a column. Type why or threats for a clue, or answer to give up.',
} as const;

/** Asks until one of the keywords comes. Undefined if the player leaves. */
export async function choose<Keyword extends string>(
	tutor: Tutor,
	text: string,
	keywords: readonly Keyword[],
	game: Game = newGame(),
): Promise<Keyword | undefined> {
	const answer = await tutor.ask(spokenQuestion({text, keywords, help: text, position: {game}}));
	if (typeof answer === 'number') return choose(tutor, text, keywords, game);
	return answer === 'quit' ? undefined : answer;
}

export async function wantsMore(tutor: Tutor, game?: Game): Promise<boolean> {
	return (await choose(tutor, 'Type next, or quit.', ['next'], game)) !== undefined;
}

export function wordsOf(remark: Remark | undefined, trial?: Trial): string | undefined {
	return remark && remarkInWords(remark, {you: trial && moverOf(trial.exercise.board)});
}

async function nudgeIn({engine}: Tutor, board: Game, answer: string): Promise<string> {
	const voice = {you: moverOf(board)};
	if (answer === 'threats') return describeThreats(board, voice);
	const {text} = await tellWhy(engine, board, {wantsAnswer: false, voice});
	return `${text} To give up, type answer.`;
}

/** Gives how it ended, or undefined if the player left before that. */
export async function setExercise(
	tutor: Tutor,
	{exercise, prompt}: {readonly exercise: Exercise; readonly prompt: string},
	{onChange, onNudge}: Watchers = {},
): Promise<'solved' | 'shown' | undefined> {
	const {engine, say, ask, show} = tutor;
	let trial: Trial = startTrial(exercise);
	await show(trial.board);
	await say(trial.title && `${trial.title}.`, prompt);
	for (;;) {
		const {board} = trial;
		const answer = await ask(spokenQuestion({...question, position: {game: board}}));
		if (answer === undefined || answer === 'quit') return undefined;
		if (answer === 'why' || answer === 'hint' || answer === 'threats') {
			onNudge?.();
			await say(await nudgeIn(tutor, board, answer));
		} else if (answer !== 'answer' && landingRow(board, answer) === undefined) {
			await say(`Column ${answer + 1} is full.`);
		} else {
			trial = await (answer === 'answer'
				? showAnswer(engine, trial)
				: tryMove(engine, askAgain(trial), answer));
			onChange?.(trial);
			// A guide names each reply, so a listener need not hear the whole board again.
			const isNewBoard = trial.status === 'asking' && trial.board !== board;
			if (isNewBoard && !(exercise.guide && tutor.isSpoken)) await show(trial.board);
			await say(
				trial.title ? `${trial.title}.` : verdicts[trial.status],
				wordsOf(trial.remark, trial),
			);
			if (trial.status === 'solved' || trial.status === 'shown') return trial.status;
		}
	}
}
