// One classic script that defines every element.
import '../elements/mine-board/index.js';
import '../elements/mine-drill/index.js';
import '../elements/peg-board/index.js';
