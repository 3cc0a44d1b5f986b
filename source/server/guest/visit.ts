import {freshSnapshot} from '../../match/match.js';
import {createStore} from '../../match/store.js';
import {partingWords} from '../../match/summary.js';
import {createTable} from '../../match/table.js';
import {type LevelName, opponentOf} from '../../rules/players.js';
import type {Scene, Visit} from '../../ui/visit.js';
import {describeSeconds, type Limits} from '../limits.js';
import type {Log} from '../log.js';
import type {Departure, Guest, Hold} from '../rooms/room.js';
import type {JoinRefusal, OpenRefusal, Rooms} from '../rooms/rooms.js';
import {type Endpoint, gameCommand} from '../ssh/addresses.js';
import type {Errand} from './errand.js';

export type HostedVisit = Visit & {
	/** Returns what is to stay in the guest's terminal: their moves, and any way back. */
	end(how: Departure): string;
};

type Options = {
	readonly guest: Guest;
	readonly errand: Errand;
	readonly rooms: Rooms;
	readonly limits: Limits;
	/** Where this guest's friend should connect. */
	readonly endpoint: Endpoint;
	readonly log: Log;
};

function explain(refusal: OpenRefusal | JoinRefusal, limits: Limits): string {
	switch (refusal) {
		case 'too-many-rooms':
			return 'Every room is in use. Try again later, or play the computer.';
		case 'too-many-rooms-here':
			return 'Your address has too many rooms open. Leave one, or try again later.';
		case 'no-such-code':
			return 'No game has that code. Check it, or ask your friend for a new one.';
		case 'room-full':
			return 'That game already has two players. If you are one, use the same key or your private return code.';
		case 'too-many-wrong-codes':
			return `Too many wrong codes. Try again in ${describeSeconds(limits.wrongCodeSeconds)}.`;
	}
}

function sceneAt({room, colour, table}: Hold, {endpoint, limits}: Options): Scene {
	const {code} = room;
	const {seats, rematchOfferedBy} = room.getState();
	const returnCode = seats[colour]?.returnCode;
	const friend = seats[opponentOf(colour)];
	if (!friend) {
		return {kind: 'invitation', code, command: gameCommand(endpoint, `join ${code}`), returnCode};
	}

	return {
		kind: 'friend',
		table,
		colour,
		names: {red: seats.red?.name ?? '', yellow: seats.yellow?.name ?? ''},
		friend: friend.presence,
		holdTime: describeSeconds(limits.holdSeconds),
		rematchOfferedBy,
		returnCode,
	};
}

function wayBack({room, colour}: Hold, {endpoint, limits}: Options): string {
	const returnCode = room.getState().seats[colour]?.returnCode;
	const how = returnCode
		? `To return to it:\n  ${gameCommand(endpoint, `join ${returnCode}`)}`
		: 'Connect again to return to it.';
	return `Your seat is held for ${describeSeconds(limits.holdSeconds)}. ${how}\n`;
}

/** Takes one guest from scene to scene, starting with what they asked for. */
export function startVisit(options: Options): HostedVisit {
	const {guest, errand, rooms, limits, log} = options;
	const lobby = (problem?: string): Scene => ({kind: 'lobby', name: guest.name, problem});
	const {getState, setState, subscribe} = createStore<Scene>(lobby());
	let seated: {readonly hold: Hold; readonly unsubscribe: () => void} | undefined;

	function sit(hold: Hold): void {
		const show = (): void => setState(sceneAt(hold, options));
		seated = {hold, unsubscribe: hold.room.subscribe(show)};
		show();
	}

	/** Returns the hold, if it is being held. */
	function stand(how: Departure): Hold | undefined {
		const {hold, unsubscribe} = seated ?? {};
		seated = undefined;
		unsubscribe?.();
		return hold?.depart(how) ? hold : undefined;
	}

	function refused(refusal: OpenRefusal | JoinRefusal): string {
		log(`refused: ${refusal.replaceAll('-', ' ')}`);
		return explain(refusal, limits);
	}

	const visit: HostedVisit = {
		getState,
		subscribe,
		invite(): void {
			stand('left');
			const opened = rooms.open(guest);
			if (opened.ok) sit(opened.value);
			else setState(lobby(refused(opened.reason)));
		},
		askForCode: (): void => setState({kind: 'code', problem: undefined}),
		join(code: string): void {
			stand('left');
			const joined = rooms.join(guest, code);
			if (joined.ok) sit(joined.value);
			else setState({kind: 'code', problem: refused(joined.reason)});
		},
		playComputer(level: LevelName): void {
			log(`plays the computer (${level})`);
			const table = createTable(freshSnapshot({red: 'human', yellow: level}));
			setState({kind: 'computer', table});
		},
		offerRematch: (): void => seated?.hold.offerRematch(),
		resign: (): void => seated?.hold.resign(),
		leave(): void {
			stand('left');
			setState(lobby());
		},
		end(how: Departure): string {
			const scene = getState();
			const held = stand(how);
			const moves = 'table' in scene ? partingWords(scene.table.getState()) : '';
			return (held ? wayBack(held, options) : '') + moves;
		},
	};

	if (errand.kind === 'join') {
		if (errand.code) visit.join(errand.code);
		else visit.askForCode();
		return visit;
	}

	// After a drop people run their last command again, so even `new` returns to a seat.
	if (errand.kind === 'new') rooms.forgetQuitSeats(guest);
	const hold = rooms.resume(guest);
	if (hold) sit(hold);
	else if (errand.kind === 'new') visit.invite();
	return visit;
}
