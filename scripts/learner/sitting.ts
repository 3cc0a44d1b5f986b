// A simulated learner at plain mode. It knows only the text that is printed, and answers by typing.
import {afterMoves} from '../../source/coach/best-line.js';
import {readPosition} from '../../source/notation/read-game.js';
import {studyPlain} from '../../source/plain/study/study-plain.js';
import {type Game, legalColumns, newGame} from '../../source/rules/game.js';
import type {Services} from '../../source/study/services.js';
import type {Mind} from './mind.js';

export type Sitting = {
	readonly trainingSeconds: number;
	readonly ladderSeconds: number;
	readonly text: string;
};

const wordsASecond: number = 4;
const drawnBoard: RegExp = /(?:^(?:[.RY] ){6}[.RY]\n){6}.*\n.*\n/gm;

/** After so many games on the ladder that did not count, it stops for the day. */
const patience: number = 2;

/** A drawing does not say which disc came last, but the learner has watched them fall. */
function boardIn(text: string, before: Game, typed: number): Game {
	const drawing = text.match(drawnBoard)?.at(-1);
	if (!drawing) return before;
	const read = readPosition(drawing, {first: 'red'});
	const drawn = read.ok ? read.value.game : newGame();
	const played = legalColumns(before).includes(typed) ? afterMoves(before, [typed]) : before;
	const followed = legalColumns(played).map(reply => afterMoves(played, [reply]));
	return followed.find(({cells}) => cells.join() === drawn.cells.join()) ?? drawn;
}

/** One day: the training, and then a rung of the ladder. It sits the exam once it has met every move. */
export async function sitDown(services: Services, mind: Mind, day: number): Promise<Sitting> {
	const spent = {trainingSeconds: 0, ladderSeconds: 0};
	const seen = new Set<string>();
	let [text, unread] = ['', ''];
	let board: Game = newGame();
	let typed: number = -1;
	let activity: keyof typeof spent = 'trainingSeconds';

	/** A sentence that comes again and again is not read again. */
	function read(news: string): void {
		for (const sentence of news.replace(drawnBoard, '').split('\n')) {
			const form = sentence.replace(/\d/g, '');
			if (!seen.has(form) || /[Cc]olumn \d|^It |^That /.test(sentence))
				spent[activity] += sentence.split(' ').length / wordsASecond;
			seen.add(form);
		}
	}

	async function move(news: string): Promise<string> {
		const before = board;
		board = boardIn(news, board, typed);
		if (board.moves.length !== before.moves.length + 2) mind.dropPlan();
		if (/^No\.$/m.test(news)) return 'answer';
		const given = /^Play column (\d)\.$/m.exec(news)?.[1];
		const choice = given ? {column: Number(given) - 1, seconds: 2} : await mind.choose(board, day);
		if (given) await mind.beTold(board, choice.column, day);
		spent[activity] += choice.seconds;
		typed = choice.column;
		return String(typed + 1);
	}

	function chooseNext(news: string): string {
		if (news.includes('ladder to win won games')) return 'ladder';
		if (!news.includes("Type a rung's name")) {
			return (text.match(/That was practice/g)?.length ?? 0) < patience ? 'next' : 'quit';
		}

		const mayGoOn =
			activity !== 'ladderSeconds' &&
			(!news.includes('next for exam') || text.includes('You have learnt all'));
		activity = 'ladderSeconds';
		return mayGoOn ? 'next' : 'quit';
	}

	async function* input(): AsyncGenerator<string> {
		for (;;) {
			const news = unread;
			unread = '';
			read(news);
			yield `${news.endsWith('from 1 to 7?\n') ? await move(news) : chooseNext(news)}\n`;
		}
	}

	async function print(more: string): Promise<void> {
		text += more;
		unread += more;
	}

	await studyPlain(services, ['training', {}], {input: input(), print, isInteractive: true});
	return {...spent, text};
}
