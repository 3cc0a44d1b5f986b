import {count} from '../text/words.js';
import {describeLadder} from './ladder/rungs.js';
import {lessons} from './lessons/lessons.js';
import type {Entry, List, Programme} from './programme.js';
import {type Progress, ratingOf} from './progress/progress.js';
import {describeLessons, describeStreak, isDone} from './progress/progress-words.js';
import {topics, topicTitles} from './puzzles/topics.js';
import type {Services} from './services.js';
import {describeToday} from './training/training-words.js';

function isNewcomer(progress: Progress): boolean {
	return progress.cards.length === 0 && !lessons.slice(0, 1).some(first => isDone(progress, first));
}

export function learnEntries(services: Services): Entry[] {
	const [progress, today] = [services.progress.getState(), services.today()];
	return [
		{
			label: 'Training',
			keyword: 'train',
			note: `Learn to win whenever you go first. ${describeToday(progress, today)}`,
			leadsTo: ['training', {}],
		},
		{
			label: 'Ladder',
			keyword: 'ladder',
			note: `Finish off games that you can win. Each rung of the ladder is harder. ${describeLadder(progress)}.`,
			leadsTo: ['ladder', {}],
		},
		{
			label: 'Lessons',
			note: `${isNewcomer(progress) ? 'Start here. ' : ''}Each lesson shows one idea, and lets you try it. ${describeLessons(progress, lessons)}.`,
			picture: lessons.find(lesson => !isDone(progress, lesson))?.pages[0],
			leadsTo: ['lessons', {}],
		},
		{
			label: 'Puzzles',
			note: `Find the best move: in today's puzzle, in one that suits you, or in your own games. Your rating is ${ratingOf(progress)}.`,
			leadsTo: ['puzzle-kinds', {}],
		},
		{
			label: 'Openings',
			keyword: 'openings',
			note: 'Look up the opening moves that training teaches.',
			leadsTo: ['openings', {}],
		},
		{
			label: 'Your course',
			keyword: 'course',
			note: "Add Yellow's moves to your training, or start it again.",
			leadsTo: ['course', {}],
		},
		{
			label: 'Progress',
			keyword: 'progress',
			note: 'See how far you have come, and what to do next.',
			leadsTo: ['progress', {}],
		},
	];
}

export function* offerLearning(services: Services): Programme {
	const first = isNewcomer(services.progress.getState()) ? 'lessons' : 'training';
	function read(): List {
		const entries = learnEntries(services);
		return {title: 'Learn', entries, suggested: entries.find(({leadsTo}) => leadsTo[0] === first)};
	}

	yield {kind: 'list', read, asksFor: 'one of those', isHome: true};
}

export function* offerPuzzles(services: Services): Programme {
	function read(): List {
		const [progress, today] = [services.progress.getState(), services.today()];
		const timeZone = services.timeZone();
		const {length: failed} = progress.failed;
		const entries: (Entry | false)[] = [
			{
				label: 'Next puzzle',
				note: `Find the best move, in a puzzle that suits your rating of ${ratingOf(progress)}.`,
				leadsTo: ['puzzles', {kind: 'next'}],
			},
			{
				label: 'Daily puzzle',
				note: `One puzzle a day, the same for everyone. Streak: ${describeStreak(progress, today)}.${timeZone ? ` Days go by ${timeZone}.` : ''}`,
				leadsTo: ['puzzles', {kind: 'daily'}],
			},
			{
				label: 'My mistakes',
				note: 'Try again where you went wrong in your own games.',
				leadsTo: ['puzzles', {kind: 'mine'}],
			},
			{
				label: 'By topic',
				note: 'Practise one idea, such as double threats.',
				leadsTo: ['topics', {}],
			},
			failed > 0 && {
				label: 'Failed puzzles',
				note: `${count(failed, 'puzzle')} to try again.`,
				leadsTo: ['puzzles', {kind: 'failed'}],
			},
		];
		return {title: 'Puzzles', entries: entries.flatMap(entry => entry || [])};
	}

	yield {kind: 'list', read, asksFor: 'one of those'};
}

export function* offerTopics(): Programme {
	const entries = topics.map((topic): Entry => {
		const lesson = lessons.find(each => each.topic === topic);
		return {
			label: topicTitles[topic],
			keyword: topic,
			note: lesson?.summary ?? 'Find the only move that does not lose.',
			picture: lesson?.pages[0],
			leadsTo: ['puzzles', {kind: 'next', topic}],
		};
	});
	yield {kind: 'list', read: () => ({title: 'Puzzles by topic', entries}), asksFor: 'a topic'};
}
