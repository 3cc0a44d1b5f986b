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
import {offerPlan, planInWords, remarkInWords} from '../remark-words.js';
import {spokenQuestion} from '../spoken/questions.js';

export type Tutor = Student &
	Dialogue & {readonly isSpoken: boolean; readonly show: (board: Game) => Promise<void>};

type Watchers = Partial<Pick<Attempt, 'onChange' | 'onNudge'>>;

const verdicts = {asking: '', wrong: 'No.', solved: 'Solved.', shown: 'The answer.'} as const;

const question = {
	text: 'Which column, from 1 to 7?',
	keywords: ['why', 'hint', 'threats', 'answer', 'plan'],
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

/** `about` is what was last said. */
export async function wantsMore(
	tutor: Tutor,
	about?: Pick<Remark, 'board' | 'plan'>,
): Promise<boolean> {
	const answer = await choose(tutor, 'Type next, or quit.', ['next', 'plan'], about?.board);
	if (answer !== 'plan') return answer !== undefined;
	await tutor.say(planInWords(about?.plan));
	return wantsMore(tutor, about);
}

export async function readPage(tutor: Tutor, page: Remark): Promise<boolean> {
	await tutor.show(page.board);
	await tutor.say(wordsOf(page));
	return wantsMore(tutor, page);
}

export function wordsOf(remark: Remark | undefined, trial?: Trial): string | undefined {
	const words = remark && remarkInWords(remark, {you: trial && moverOf(trial.exercise.board)});
	return [words, offerPlan(remark?.plan)].filter(Boolean).join(' ');
}

async function nudgeIn({engine}: Tutor, {board, exercise}: Trial, answer: string): Promise<string> {
	const voice = {you: moverOf(board)};
	if (answer === 'threats') return describeThreats(board, voice);
	const {text} =
		exercise.guide?.clue?.(board) ?? (await tellWhy(engine, board, {wantsAnswer: false, voice}));
	return `${text} To give up, type answer.`;
}

/** Gives the trial as it ended, or undefined if the player left before that. */
export async function setExercise(
	tutor: Tutor,
	{exercise, prompt}: {readonly exercise: Exercise; readonly prompt: string},
	{onChange, onNudge}: Watchers = {},
): Promise<Trial | undefined> {
	const {engine, say, ask, show} = tutor;
	let trial: Trial = startTrial(exercise);
	await show(trial.board);
	await say(trial.title && `${trial.title}.`, wordsOf(trial.remark, trial) || prompt);
	for (;;) {
		const {board} = trial;
		const answer = await ask(spokenQuestion({...question, position: {game: board}}));
		if (answer === undefined || answer === 'quit') return undefined;
		if (answer === 'plan') {
			await say(planInWords(trial.remark?.plan ?? trial.question?.remark.plan));
		} else if (answer === 'why' || answer === 'hint' || answer === 'threats') {
			onNudge?.();
			await say(await nudgeIn(tutor, trial, answer));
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
				trial.title ? `${trial.title.replace(/\.+$/, '')}.` : verdicts[trial.status],
				wordsOf(trial.remark, trial),
			);
			if (trial.status === 'solved' || trial.status === 'shown') return trial;
		}
	}
}
