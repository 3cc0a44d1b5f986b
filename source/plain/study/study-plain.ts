// Sets any programme's tasks, line by line.
import {newGame} from '../../rules/game.js';
import {learnEntries} from '../../study/learn-menu.js';
import type {ListTask, Option, ReportTask, Task} from '../../study/programme.js';
import {programmes, type Start} from '../../study/programmes.js';
import type {Services} from '../../study/services.js';
import type {Subject, Taught} from '../../study/subject.js';
import {alternatives} from '../../text/words.js';
import type {Streams} from '../dialogue.js';
import {setExercise} from './exercise.js';
import {giveOpenings} from './openings.js';
import {tellProgress} from './progress.js';
import {createTalk, type Talk, wordsOf} from './talk.js';

/** Undefined if the player has left. */
type Outcome = Option['leadsTo'] | undefined;

const keywordsOf = (options: readonly Option[]): string[] =>
	options.flatMap(({keyword}) => keyword ?? []);

async function giveReport(talk: Talk, {title, paragraphs, options}: ReportTask): Promise<Outcome> {
	await talk.say(`${title}.`, ...paragraphs);
	const typed = options.flatMap(option => option || []).filter(({keyword}) => keyword);
	if (typed.length === 0) return 'next-task';
	const offers = typed.map(
		({keyword, label}) => `${keyword} to ${label.charAt(0).toLowerCase()}${label.slice(1)}`,
	);
	const word = await talk.choose(`Type ${offers.join(', ')}, or quit.`, keywordsOf(typed));
	return typed.find(({keyword}) => keyword === word)?.leadsTo;
}

/** There is no key to go back to Learn, so every list takes its keywords too. */
async function giveList(
	talk: Talk,
	services: Services,
	{read, asksFor}: ListTask,
): Promise<undefined> {
	const others = learnEntries(services);
	for (;;) {
		const {entries, suggested} = read();
		for (const {keyword, label, status} of entries)
			await talk.say(`${keyword}: ${label}${status ? ` (${status})` : ''}`);
		await talk.say(`You can also type ${alternatives(keywordsOf(others))}.`);
		const offered = [
			...entries,
			...others,
			...(suggested ? [{...suggested, keyword: 'next'}] : []),
		];
		const text = `Type ${asksFor}, ${suggested ? `next for ${suggested.keyword}, ` : ''}or quit.`;
		const word = await talk.choose(text, keywordsOf(offered));
		const chosen = word && offered.find(({keyword}) => keyword === word);
		if (!chosen || !(await follow(talk, services, chosen.leadsTo))) return undefined;
	}
}

async function setTask(talk: Talk, services: Services, task: Task): Promise<Outcome> {
	switch (task.kind) {
		case 'wait':
			await task.run({});
			return 'next-task';
		case 'pages':
			for (const page of task.pages) {
				await talk.show(page.board);
				await talk.say(wordsOf(page));
				if (!(await talk.wantsMore(page))) return undefined;
			}

			return 'next-task';
		case 'exercise':
			return (await setExercise(talk, services.engine, task)) ? 'next-task' : undefined;
		case 'report':
			return giveReport(talk, task);
		case 'list':
			return giveList(talk, services, task);
	}
}

/** False if the player left before its end. */
async function follow(talk: Talk, services: Services, [name, told]: Subject): Promise<boolean> {
	if (name === 'progress') return tellProgress(talk, services);
	if (name === 'openings') return giveOpenings(talk, services, told.start ?? newGame());
	const start = (await programmes[name]()) as Start<keyof Taught>;
	for (const task of start(services, told)) {
		const outcome = await setTask(talk, services, task);
		if (typeof outcome === 'object') return follow(talk, services, outcome);
		if (outcome !== 'next-task') return outcome === 'back';
	}

	return true;
}

export async function studyPlain(
	services: Services,
	subject: Subject,
	streams: Streams,
	isSpoken: boolean = false,
): Promise<void> {
	await follow(createTalk(streams, isSpoken), services, subject);
}
