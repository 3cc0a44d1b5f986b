// What the kernel asks of the program that runs it.

/** Asked every `nodesPerPoll` nodes. */
export declare function shouldStop(): bool;

/** Called only in the tuner's build, for each move that ends a node's search. */
export declare function onCutoff(empties: i32, target: i32, nodes: f64): void;
