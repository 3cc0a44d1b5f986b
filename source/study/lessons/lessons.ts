import {doubleThreat} from './course/double-threat.js';
import {findingAPlan} from './course/finding-a-plan.js';
import {followUp} from './course/follow-up.js';
import {fullColumn} from './course/full-column.js';
import {opening} from './course/opening.js';
import {pairs} from './course/pairs.js';
import {sequence} from './course/sequence.js';
import {stackedThreats} from './course/stacked-threats.js';
import {threats} from './course/threats.js';
import {underThreat} from './course/under-threat.js';
import {zugzwang} from './course/zugzwang.js';
import type {Lesson, LessonId} from './lesson.js';

export const lessonsById: Readonly<Record<LessonId, Lesson>> = {
	threats,
	'under-threat': underThreat,
	'double-threat': doubleThreat,
	'stacked-threats': stackedThreats,
	sequence,
	zugzwang,
	'follow-up': followUp,
	'full-column': fullColumn,
	'finding-a-plan': findingAPlan,
	pairs,
	opening,
};

/** In the order in which to take them. */
export const lessons: readonly Lesson[] = Object.values(lessonsById);
