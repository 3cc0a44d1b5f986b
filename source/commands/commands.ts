import {adminCommand} from './admin/command.js';
import {analyseCommand} from './analyse/command.js';
import type {CommandList} from './command-line/command.js';
import {gradeCommand} from './grade/command.js';
import {historyCommand} from './history/command.js';
import {learnCommand} from './learn/command.js';
import {openingsCommand} from './openings/command.js';
import {playCommand} from './play/command.js';
import {puzzleCommand} from './puzzle/command.js';
import {reviewCommand} from './review/command.js';
import {serveCommand} from './serve/command.js';
import {solveCommand} from './solve/command.js';
import {trainCommand} from './train/command.js';

export const commands: CommandList = {
	bare: playCommand,
	named: [
		// In the order of --help.
		reviewCommand,
		analyseCommand,
		trainCommand,
		learnCommand,
		puzzleCommand,
		openingsCommand,
		solveCommand,
		gradeCommand,
		historyCommand,
		serveCommand,
		adminCommand,
	],
};
