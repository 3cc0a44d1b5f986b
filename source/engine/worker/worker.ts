// The worker thread's entry. It runs from the folder that holds the kernels and the book.

import {parentPort, receiveMessageOnPort, workerData} from 'node:worker_threads';
import type {GameRecord} from '../../rules/game.js';
import {thinksOn} from '../engine.js';
import type {Question} from '../questions.js';
import type {Search} from '../search.js';
import {openSolvers} from '../solvers.js';
import {think} from '../think.js';
import type {Order, WorkerEvent, WorkerMessage, WorkerSetup} from './protocol.js';
import {createScheduler, type Priority} from './scheduler.js';

const progressEveryMs: number = 200;

if (!parentPort) throw new Error('This module runs only as a worker.');
const port = parentPort;
const setup: WorkerSetup = workerData;
const directory = new URL('.', import.meta.url);

const scheduler = createScheduler(() => performance.now());
const solvers = openSolvers(directory, {book: setup.book, shouldStop});
let lastMessage = {time: performance.now(), nodes: 0};

function send(event: WorkerEvent): void {
	const nodes = solvers.nodeCount();
	port.postMessage({...event, nodes: nodes - lastMessage.nodes} satisfies WorkerMessage);
	lastMessage = {time: performance.now(), nodes};
}

/** A proof pauses after every slice, which may be well before its turn is over. */
function* inTurns<Value>(search: Search<Value>): Search<Value> {
	for (;;) {
		const step = search.next();
		if (step.done) return step.value;
		if (shouldStop()) yield;
	}
}

function* answer(id: number, game: GameRecord, question: Question): Search<void> {
	const search = think(solvers, game, question, (column, assessment) =>
		send({type: 'column', id, column, assessment}),
	);
	send({type: 'answer', id, answer: yield* question.kind === 'proof' ? inTurns(search) : search});
}

/** Master is expected to think for a while, so it takes its turns like any analysis. */
function priorityOf(question: Question): Priority {
	if (question.kind === 'assessments' && thinksOn(question.effort)) return 'patient';
	return question.kind === 'move' && question.level !== 'master' ? 'urgent' : 'normal';
}

function take(order: Order): void {
	if (order.type === 'cancel') scheduler.cancel(order.id);
	else
		scheduler.add(
			order.id,
			answer(order.id, order.game, order.question),
			priorityOf(order.question),
		);
}

/** A search never returns to the event loop, so it fetches the post itself. */
function takeWaitingOrders(): void {
	for (let post = receiveMessageOnPort(port); post; post = receiveMessageOnPort(port)) {
		take(post.message);
	}
}

function shouldStop(): boolean {
	if (performance.now() - lastMessage.time >= progressEveryMs) send({type: 'progress'});
	takeWaitingOrders();
	return scheduler.isTurnOver();
}

port.on('message', (order: Order) => {
	take(order);
	while (scheduler.runTurn()) takeWaitingOrders();
});
