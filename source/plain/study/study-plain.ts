// Lessons and puzzles, line by line.
import {formatBoard} from '../../notation/boards/format-board.js';
import {type Game, newGame} from '../../rules/game.js';
import type {Lesson} from '../../study/lessons/lesson.js';
import {findLesson, lessons} from '../../study/lessons/lessons.js';
import {startAttempt} from '../../study/practice/attempt.js';
import {findAssignment, type Wish, wishAfter} from '../../study/practice/find-assignment.js';
import type {Student} from '../../study/practice/student.js';
import {isDone} from '../../study/progress/progress-words.js';
import {createDialogue, type Streams} from '../dialogue.js';
import {describeBoard} from '../spoken/board-words.js';
import {spokenQuestion, spokenStyle} from '../spoken/questions.js';
import {setExercise, type Tutor, wordsOf} from './tutor.js';

/** Asks until one of the keywords comes. Undefined if the player leaves. */
async function choose(
	tutor: Tutor,
	text: string,
	keywords: readonly string[],
	game: Game,
): Promise<string | undefined> {
	const answer = await tutor.ask(spokenQuestion({text, keywords, help: text, position: {game}}));
	if (typeof answer === 'number') return choose(tutor, text, keywords, game);
	return answer === 'quit' ? undefined : answer;
}

async function wantsMore(tutor: Tutor, game: Game): Promise<boolean> {
	return (await choose(tutor, 'Type next, or quit.', ['next'], game)) !== undefined;
}

/** False if the player left before its end. */
async function teach(tutor: Tutor, {id, pages, exercises}: Lesson): Promise<boolean> {
	for (const page of pages) {
		await tutor.show(page.board);
		await tutor.say(wordsOf(page));
		if (!(await wantsMore(tutor, page.board))) return false;
	}

	for (const practice of exercises) if (!(await setExercise(tutor, practice))) return false;
	tutor.progress.dispatch({type: 'lesson', id});
	await tutor.say('Lesson done.');
	return true;
}

async function giveLessons(tutor: Tutor): Promise<void> {
	const ids = lessons.map(({id}) => id);
	for (;;) {
		const progress = tutor.progress.getState();
		for (const lesson of lessons) {
			await tutor.say(`${lesson.id}: ${lesson.title}${isDone(progress, lesson) ? ' (done)' : ''}`);
		}

		const toDo = lessons.find(lesson => !isDone(progress, lesson));
		const text = `Type a lesson's name, ${toDo ? `next for ${toDo.id}, ` : ''}or quit.`;
		const name = await choose(tutor, text, toDo ? [...ids, 'next'] : ids, newGame());
		const lesson = name && (findLesson(name) ?? toDo);
		if (!lesson || !(await teach(tutor, lesson))) return;
	}
}

async function givePuzzles(tutor: Tutor, first: Wish): Promise<void> {
	for (let wish = first; ; wish = wishAfter(wish)) {
		const found = await findAssignment(tutor, wish);
		if (!found.ok) return tutor.say(found.reason);
		const assignment = found.value;
		const attempt = startAttempt(assignment, tutor.progress);
		await tutor.say(assignment.title);
		if (!(await setExercise(tutor, assignment, attempt))) return;
		await tutor.say(...attempt.describeEnd());
		if (!(await wantsMore(tutor, assignment.exercise.board))) return;
	}
}

/** Spoken and plain modes differ only in how they give a board. */
export function studyPlain(
	student: Student,
	subject: 'lessons' | Wish,
	streams: Streams,
	isSpoken: boolean = false,
): Promise<void> {
	const dialogue = createDialogue(streams, spokenStyle);
	const tutor: Tutor = {
		...student,
		...dialogue,
		show: board =>
			isSpoken ? dialogue.say(describeBoard(board)) : streams.print(`${formatBoard(board)}\n`),
	};
	return subject === 'lessons' ? giveLessons(tutor) : givePuzzles(tutor, subject);
}
