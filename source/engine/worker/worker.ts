// The worker thread's entry. It runs from the folder that holds the kernels and the book.
import {parentPort, receiveMessageOnPort, workerData} from 'node:worker_threads';
import {type Game, type GameRecord, gameOf} from '../../rules/game.js';
import {abilitiesOf} from '../abilities.js';
import {scoreColumns} from '../columns.js';
import type {Assessment} from '../engine.js';
import {assessColumns} from '../general/assess.js';
import {chooseMove} from '../levels/choose-move.js';
import {searchForProof} from '../proofs/prove.js';
import type {Search} from '../search.js';
import {openSolvers} from '../solvers.js';
import type {Answer, Order, Question, WorkerEvent, WorkerMessage, WorkerSetup} from './protocol.js';
import {createScheduler} from './scheduler.js';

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

function think(id: number, game: Game, question: Question): Search<Answer> {
	const report = (column: number, assessment: Assessment): void =>
		send({type: 'column', id, column, assessment});

	switch (question.kind) {
		case 'score':
			return solvers.exact(game).score();
		case 'columns':
			return scoreColumns(solvers.exact(game), game, report);
		case 'assessments':
			return abilitiesOf(game.rules).isExact
				? scoreColumns(solvers.exact(game), game, report)
				: assessColumns(solvers.general(), game, question.effort, report);
		case 'proof':
			return inTurns(searchForProof(game, question.claim));
		case 'move':
			return chooseMove(solvers, game, question);
	}
}

function* answer(id: number, {rules, moves}: GameRecord, question: Question): Search<void> {
	send({type: 'answer', id, answer: yield* think(id, gameOf(moves, {rules}), question)});
}

/** Master is expected to think for a while, so it takes its turns like any analysis. */
function isUrgent(question: Question): boolean {
	return question.kind === 'move' && question.level !== 'master';
}

function take(order: Order): void {
	if (order.type === 'cancel') scheduler.cancel(order.id);
	else
		scheduler.add(order.id, answer(order.id, order.game, order.question), isUrgent(order.question));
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
