// by Sample Student on 28.12.2026
// (a sample written for the gradehound project)

import { eMove } from './AnimalInterface.js'
import type { AnimalInterface } from './AnimalInterface.js'

export default class Squirrel implements AnimalInterface {
    field: string[][]
    row: number
    col: number
    lastRow: number
    lastCol: number
    // tsc complains that a number cannot be null, but it runs
    targetRow: number = null
    targetCol: number = null

    constructor(row: number, col: number, field: string[][]) {
        this.field = field
        this.row = this.lastRow = row
        this.col = this.lastCol = col
    }

    findClosest() {
        let min = 100
        this.field.forEach((line, r) => line.forEach((symbol, c) => {
            const d = Math.hypot(r - this.row, c - this.col)
            if (symbol == 'D' && d < min) {
                min = d
                this.targetRow = r
                this.targetCol = c
            }
        }))
    }

    moveAnimal() {
        this.lastRow = this.row
        this.lastCol = this.col

        const words: string[] = []
        if (this.targetRow > this.row) words.push('UP')
        if (this.targetRow < this.row) words.push('DOWN')
        if (this.targetCol > this.col) words.push('LEFT')
        if (this.targetCol < this.col) words.push('RIGHT')

        // every case falls through to the next on purpose
        switch (eMove[words.join('_') as keyof typeof eMove]) {
            case eMove.DOWN_LEFT: if (this.go(1, -1)) break
            case eMove.LEFT: if (this.go(0, -1)) break
            case eMove.UP_LEFT: if (this.go(-1, -1)) break
            case eMove.UP: if (this.go(-1, 0)) break
            case eMove.UP_RIGHT: if (this.go(-1, 1)) break
            case eMove.RIGHT: if (this.go(0, 1)) break
            case eMove.DOWN_RIGHT: if (this.go(1, 1)) break
            case eMove.DOWN: if (this.go(1, 0)) break
            default: this.go(1, -1)
        }
    }

    go(down: number, right: number): boolean {
        const r = this.row + down
        const c = this.col + right
        if (r < 0 || c < 0 || r >= this.field.length || c >= this.field[r].length) return false
        if (['S', 'D', 'F'].includes(this.field[r][c])) return false
        this.row = r
        this.col = c
        return true
    }

    getClosestRow() { return this.targetRow }
    getClosestCol() { return this.targetCol }
    getCurrentRow() { return this.row }
    getCurrentCol() { return this.col }
    getPreviousRow() { return this.lastRow }
    getPreviousCol() { return this.lastCol }
}
