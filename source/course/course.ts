// The committed courses. They are large, so import this only from code that loads on demand.
import type {Moves} from '../rules/game.js';
import type {Colour} from '../rules/players.js';
import {type Course, type CourseData, openCourse} from './open-course.js';
import red from './red.json' with {type: 'json'};
import type {CourseMove, CourseRow} from './row.js';
import yellow from './yellow.json' with {type: 'json'};

export type {Course} from './open-course.js';
export {courseRules, isSameMove, positionId} from './position-id.js';
export type {CourseKind, CourseMove, CourseRow} from './row.js';

const data: Readonly<Record<Colour, CourseData>> = {red, yellow};
const opened: Partial<Record<Colour, Course>> = {};

/** Here Red is whoever moves first. Red's course is complete; Yellow's has only the commonest lines. */
export function courseFor(colour: Colour): Course {
	opened[colour] ??= openCourse(data[colour]);
	return opened[colour];
}

/** Whose course a position belongs to: that of whoever is to move. */
export function sideToMove(moves: Moves): Colour {
	return moves.length % 2 === 0 ? 'red' : 'yellow';
}

/** For an open game. */
export function courseMoveAt(moves: Moves): CourseMove | undefined {
	return courseFor(sideToMove(moves)).lookUp(moves);
}

/** The commonest first. */
export function rowsToRemember(colour: Colour): CourseRow[] {
	return courseFor(colour)
		.rows()
		.filter(({kind}) => kind === 'remember');
}
