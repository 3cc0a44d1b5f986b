// The game's screens as Ink draws them with none of our help, to measure against.
import {render} from 'ink';
import {createEngine} from '../../source/commands/process/engine.js';
import {freshSnapshot, twoHumans} from '../../source/match/match.js';
import {defaultSettings} from '../../source/match/settings.js';
import {createStore} from '../../source/match/store.js';
import {createTable} from '../../source/match/table.js';
import {MatchApp} from '../../source/ui/match-app.js';
import {Viewport} from '../../source/ui/runtime/viewport.js';

const quit = (): never => process.exit();

render(
	<Viewport
		size={{columns: process.stdout.columns, rows: process.stdout.rows}}
		capabilities={{colours: 'truecolor', glyphs: 'unicode'}}
		settings={createStore(defaultSettings)}
		onQuit={quit}
	>
		<MatchApp
			table={createTable(freshSnapshot(twoHumans))}
			computer={{engine: createEngine(), seed: 0}}
			onQuit={quit}
		/>
	</Viewport>,
);
