// Every programme, by name. Each loads when it is first opened: the puzzles and the course are large.
import type {Programme} from './programme.js';
import type {Services} from './services.js';
import type {Taught} from './subject.js';

export type Start<Name extends keyof Taught> = (
	services: Services,
	told: Taught[Name],
) => Programme;

export const programmes: {readonly [Name in keyof Taught]: () => Promise<Start<Name>>} = {
	learn: async () => (await import('./learn-menu.js')).offerLearning,
	lessons: async () => (await import('./lessons/give-lessons.js')).offerLessons,
	lesson: async () => (await import('./lessons/give-lessons.js')).giveLesson,
	'puzzle-kinds': async () => (await import('./learn-menu.js')).offerPuzzles,
	topics: async () => (await import('./learn-menu.js')).offerTopics,
	puzzles: async () => (await import('./practice/give-puzzles.js')).givePuzzles,
	ladder: async () => (await import('./ladder/ladder.js')).offerLadder,
	rung: async () => (await import('./ladder/ladder.js')).giveRung,
	training: async () => (await import('./training/training.js')).giveTraining,
	course: async () => (await import('./training/change-course.js')).changeCourse,
};
