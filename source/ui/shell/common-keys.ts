// The keys that mean the same on every screen.
import type {Terminal} from '../runtime/view.js';
import type {Binding} from './bindings.js';

export const helpKey: Binding<() => void> = {
	keys: ['?'],
	help: 'help',
	label: 'help',
	run: open => open(),
};

export const backKey: Binding<() => void> = {
	keys: ['escape'],
	help: 'go back',
	label: 'back',
	run: back => back(),
};

export const terminalKeys: readonly Binding<Terminal>[] = [
	{keys: ['ctrl-l'], help: 'redraw the screen', run: terminal => terminal.repaint()},
	{keys: ['q', 'ctrl-c'], help: 'quit', label: 'quit', run: terminal => terminal.quit()},
];
