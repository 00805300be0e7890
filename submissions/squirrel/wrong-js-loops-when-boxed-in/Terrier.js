// Terrier.js
// Sample Student
// 12-26-26
// sample written for the gradehound project

var eMove = require("./AnimalInterface").eMove;

var order = [eMove.DOWN_LEFT, eMove.LEFT, eMove.UP_LEFT, eMove.UP, eMove.UP_RIGHT,
             eMove.RIGHT, eMove.DOWN_RIGHT, eMove.DOWN, eMove.DOWN_LEFT];
var downs  = [ 1,  0, -1, -1, -1, 0, 1, 1,  1];
var rights = [-1, -1, -1,  0,  1, 1, 1, 0, -1];

function Terrier(row, col, field) {
  this.row = row;
  this.col = col;
  this.field = field;
}

Terrier.prototype.findClosest = function () {
  smallest = 100;
  for (i = 0; i < this.field.length; i++) {
    for (j = 0; j < this.field[i].length; j++) {
      if (this.field[i][j] == "S") {
        dist = Math.sqrt((i - this.row) * (i - this.row) + (j - this.col) * (j - this.col));
        console.log("Terrier sees one at", i, j, "dist", dist);
        if (dist < smallest) {
          smallest = dist;
          this.nearRow = i;
          this.nearCol = j;
        }
      }
    }
  }
  this.prevRow = this.row;
  this.prevCol = this.col;
};

Terrier.prototype.moveAnimal = function () {
  with (Math) {
    wantDown = sign(this.nearRow - this.row);
    wantRight = sign(this.nearCol - this.col);
  }
  n = 0;
  while (n < order.length && (downs[n] != wantDown || rights[n] != wantRight)) n++;
  for (;; n = (n + 1) % 8) {
    newRow = this.row + downs[n];
    newCol = this.col + rights[n];
    spot = this.field[newRow] && this.field[newRow][newCol];
    if (spot == "-" || spot == "S") {
      process.stdout.write("Terrier goes " + order[n] + " ");
      // keep the field up to date
      if (this.field[this.row][this.col] == "D") this.field[this.row][this.col] = "-";
      if (spot == "-") this.field[newRow][newCol] = "D";
      this.row = newRow;
      this.col = newCol;
      return;
    }
  }
  console.error("Terrier is stuck:", eMove.NO_MOVE);
};

Terrier.prototype.getClosestRow = function () { return this.nearRow; };
Terrier.prototype.getClosestCol = function () { return this.nearCol; };
Terrier.prototype.getCurrentRow = function () { return this.row; };
Terrier.prototype.getCurrentCol = function () { return this.col; };
Terrier.prototype.getPreviousRow = function () { return this.prevRow; };
Terrier.prototype.getPreviousCol = function () { return this.prevCol; };

exports.Terrier = Terrier;
