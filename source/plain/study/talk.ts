// A dialogue about boards. Columns go from 1 to 7, as the lessons' words have them.
import type {Remark} from '../../coach/remark.js';
import type {Voice} from '../../coach/voice.js';
import {formatBoard} from '../../notation/boards/format-board.js';
import {type Game, newGame} from '../../rules/game.js';
import {createDialogue, type Dialogue, type Streams} from '../dialogue.js';
import {offerPlan, planInWords, remarkInWords} from '../remark-words.js';
import {describeBoard} from '../spoken/board-words.js';
import {spokenQuestion, spokenStyle} from '../spoken/questions.js';

export type Talk = Dialogue & {
	readonly isSpoken: boolean;
	/** Spoken and plain modes differ only in how they give a board. */
	show(board: Game): Promise<void>;
	/** Asks until one of the keywords comes. Undefined if the player leaves. */
	choose(text: string, keywords: readonly string[], game?: Game): Promise<string | undefined>;
	/** Waits for "next". `about` is what was last said. */
	wantsMore(about?: Pick<Remark, 'board' | 'plan'>): Promise<boolean>;
};

export function wordsOf(remark: Remark | undefined, voice: Voice = {}): string {
	return [remark && remarkInWords(remark, voice), offerPlan(remark?.plan)]
		.filter(Boolean)
		.join(' ');
}

export function createTalk(streams: Streams, isSpoken: boolean): Talk {
	const dialogue = createDialogue(streams, spokenStyle);
	const talk: Talk = {
		...dialogue,
		isSpoken,
		show: board =>
			isSpoken ? dialogue.say(describeBoard(board)) : streams.print(`${formatBoard(board)}\n`),
		async choose(text, keywords, game = newGame()) {
			const answer = await talk.ask(spokenQuestion({text, keywords, help: text, position: {game}}));
			if (typeof answer === 'number') return talk.choose(text, keywords, game);
			return answer === 'quit' ? undefined : answer;
		},
		async wantsMore(about) {
			const answer = await talk.choose('Type next, or quit.', ['next', 'plan'], about?.board);
			if (answer !== 'plan') return answer !== undefined;
			await talk.say(planInWords(about?.plan));
			return talk.wantsMore(about);
		},
	};
	return talk;
}
