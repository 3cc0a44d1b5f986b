// What a player does, at either kind of test terminal.
import {setTimeout} from 'node:timers/promises';
import {doubledTime} from '../../source/ui/runtime/doubled.js';
import type {GuestClient} from './guest-client.js';
import {keys} from './pty.js';

type Player = Pick<GuestClient, 'press' | 'waitFor'>;

export const myTurn = 'Your turn';
export const theirTurn = 'Their turn';

export async function playMoves(first: Player, second: Player, moves: string): Promise<void> {
	for (const [index, digit] of [...moves].entries()) {
		const mover = index % 2 === 0 ? first : second;
		await mover.waitFor(myTurn);
		mover.press(digit);
		await mover.waitFor(screen => !screen.includes(myTurn));
	}
}

const pointedLine = (screen: string): string => /❯ (.*)/.exec(screen)?.[1] ?? '';

/** Spaces in the label stand for any number of them, so it may go on into the row's second column. */
export async function choose(
	player: Player,
	label: string,
	typedAhead: string = '',
): Promise<void> {
	const squeezed = (text: string): string => text.replace(/ +/g, ' ');
	let screen = await player.waitFor(next => squeezed(next).includes(label));
	while (!squeezed(pointedLine(screen)).startsWith(label)) {
		const before = pointedLine(screen);
		player.press(keys.down);
		screen = await player.waitFor(next => pointedLine(next) !== before);
	}

	// The menu after a game ignores choices for a set time, and shows no sign of when that is over.
	if (screen.includes('Review this game')) await setTimeout(doubledTime.key + 1);
	player.press(keys.separateEnter + typedAhead);
}

/** On the screen where one waits for a friend. */
export async function setPace(
	player: Player,
	pace: 'no clock' | '1 minute' | '3 days',
): Promise<void> {
	await player.waitFor('no clock');
	player.press({'no clock': '', '1 minute': keys.right, '3 days': keys.left}[pace]);
	await player.waitFor(pace);
}
