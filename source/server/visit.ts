import {freshProgress} from '../match/match.js';
import {createStore} from '../match/store.js';
import {partingWords} from '../match/summary.js';
import {createTable} from '../match/table.js';
import {type LevelName, opponentOf} from '../rules/players.js';
import type {Scene, Visit} from '../ui/guest/scene.js';
import {type Endpoint, gameCommand} from './addresses.js';
import {describeSeconds, type Limits} from './limits.js';
import type {Log} from './log.js';
import type {Request} from './request.js';
import type {Departure, Guest, Place} from './room.js';
import type {JoinRefusal, OpenRefusal, Rooms} from './rooms.js';

export type HostedVisit = Visit & {
	/** Returns what is to stay in the guest's terminal: their moves, and any way back. */
	end(how: Departure): string;
};

type Options = {
	readonly guest: Guest;
	readonly request: Request;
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

function sceneAt({room, colour, table}: Place, {endpoint, limits}: Options): Scene {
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

function wayBack({room, colour}: Place, {endpoint, limits}: Options): string {
	const returnCode = room.getState().seats[colour]?.returnCode;
	const how = returnCode
		? `To return to it:\n  ${gameCommand(endpoint, `join ${returnCode}`)}`
		: 'Connect again to return to it.';
	return `Your seat is held for ${describeSeconds(limits.holdSeconds)}. ${how}\n`;
}

/** Takes one guest from scene to scene, starting with what they asked for. */
export function startVisit(options: Options): HostedVisit {
	const {guest, request, rooms, limits, log} = options;
	const lobby = (problem?: string): Scene => ({kind: 'lobby', name: guest.name, problem});
	const {getState, setState, subscribe} = createStore<Scene>(lobby());
	let seated: {readonly place: Place; readonly unsubscribe: () => void} | undefined;

	function sit(place: Place): void {
		const show = (): void => setState(sceneAt(place, options));
		seated = {place, unsubscribe: place.room.subscribe(show)};
		show();
	}

	/** Returns the place, if it is being held. */
	function stand(how: Departure): Place | undefined {
		const {place, unsubscribe} = seated ?? {};
		seated = undefined;
		unsubscribe?.();
		return place?.depart(how) ? place : undefined;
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
			const table = createTable(freshProgress({red: 'human', yellow: level}));
			setState({kind: 'computer', table});
		},
		offerRematch: (): void => seated?.place.offerRematch(),
		resign: (): void => seated?.place.resign(),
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

	if (request.kind === 'join') {
		if (request.code) visit.join(request.code);
		else visit.askForCode();
		return visit;
	}

	// After a drop people run their last command again, so even `new` returns to a seat.
	if (request.kind === 'new') rooms.forgetQuitSeats(guest);
	const place = rooms.resume(guest);
	if (place) sit(place);
	else if (request.kind === 'new') visit.invite();
	return visit;
}
