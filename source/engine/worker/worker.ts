// The worker thread's entry. It runs from the folder that holds the kernel and the book.

import {readFileSync} from 'node:fs';
import {parentPort, receiveMessageOnPort, workerData} from 'node:worker_threads';
import {centreFirst, columnsOf} from '../../rules/board.js';
import type {GameRecord} from '../../rules/game.js';
import {standardRules} from '../../rules/rules.js';
import {openBook} from '../classic/book.js';
import {loadKernel} from '../classic/kernel.js';
import {type Bitboards, canPlay, positionOf} from '../classic/position.js';
import {createSolver} from '../classic/solver.js';
import type {ColumnScores} from '../engine.js';
import {chooseMove} from '../levels/choose-move.js';
import {searchForProof} from '../proofs/prove.js';
import type {Search} from '../search.js';
import type {Answer, Order, Question, WorkerEvent, WorkerMessage, WorkerSetup} from './protocol.js';
import {createScheduler} from './scheduler.js';

const progressEveryMs: number = 200;

if (!parentPort) throw new Error('This module runs only as a worker.');
const port = parentPort;
const setup: WorkerSetup = workerData;
const directory = new URL('.', import.meta.url);

const scheduler = createScheduler(() => performance.now());
const kernel = loadKernel(directory, {shouldStop});
const book = setup.book ? openBook(readFileSync(new URL('book.bin', directory))) : undefined;
const solver = createSolver(kernel, book);
let lastMessage = {time: performance.now(), nodes: 0};

function send(event: WorkerEvent): void {
	const nodes = kernel.nodeCount();
	port.postMessage({...event, nodes: nodes - lastMessage.nodes} satisfies WorkerMessage);
	lastMessage = {time: performance.now(), nodes};
}

function* scoreColumns(id: number, position: Bitboards): Search<ColumnScores> {
	const scores = columnsOf(standardRules).map((): number | null => null);
	for (const column of centreFirst(scores.length)) {
		if (!canPlay(position, column)) continue;
		const score = yield* solver.scoreColumn(position, column);
		scores[column] = score;
		send({type: 'column', id, column, assessment: score});
	}

	return scores;
}

/** A proof pauses after every slice, which may be well before its turn is over. */
function* inTurns<Value>(search: Search<Value>): Search<Value> {
	for (;;) {
		const step = search.next();
		if (step.done) return step.value;
		if (shouldStop()) yield;
	}
}

function think(id: number, game: GameRecord, question: Question): Search<Answer> {
	switch (question.kind) {
		case 'score':
			return solver.score(positionOf(game.moves));
		case 'columns':
		case 'assessments':
			return scoreColumns(id, positionOf(game.moves));
		case 'proof':
			return inTurns(searchForProof(game, question.claim));
		case 'move':
			return chooseMove(solver, game, question);
	}
}

function* answer(id: number, game: GameRecord, question: Question): Search<void> {
	send({type: 'answer', id, answer: yield* think(id, game, question)});
}

function take(order: Order): void {
	if (order.type === 'cancel') scheduler.cancel(order.id);
	else
		scheduler.add(
			order.id,
			answer(order.id, order.game, order.question),
			order.question.kind === 'move',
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
