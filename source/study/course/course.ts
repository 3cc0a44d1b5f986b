// The committed courses. They are large, so import this only from code that loads on demand.
import type {Colour} from '../../rules/players.js';
import {type Course, type CourseData, openCourse} from './open-course.js';
import red from './red.json' with {type: 'json'};
import yellow from './yellow.json' with {type: 'json'};

export type {Course} from './open-course.js';
export {isSameMove, positionId} from './position-id.js';
export type {CourseKind, CourseMove, CourseRow} from './row.js';

const data: Readonly<Record<Colour, CourseData>> = {red, yellow};
const opened: Partial<Record<Colour, Course>> = {};

/** Here Red is whoever moves first. Red's course is complete; Yellow's has only the commonest lines. */
export function courseFor(colour: Colour): Course {
	opened[colour] ??= openCourse(data[colour]);
	return opened[colour];
}
