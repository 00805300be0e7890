// Name - Sample Student
// Created - 2026/12/27
// This is a sample written for the gradehound project. Help received - none.

import * as fs from 'fs'
import Game from './Game'

function table(file: string): string[][] {
    return fs.readFileSync(file, 'utf-8')
        .split(/\r?\n/)
        .map(line => line.trim())
        .filter(line => line !== '')
        .map(line => line.split(/[ \t]+/))
}

function main(args: string[]): number {
    const files = args.filter(arg => arg !== '-h')
    if (files.length !== 2) {
        console.error('usage: proj4 [-h] treasure positions')
        return 1
    }

    const game = new Game()
    table(files[0]).forEach(row => game.bury(row[0], parseInt(row[1]), parseInt(row[2]), parseFloat(row[3])))
    game.start()
    table(files[1]).forEach(row => game.moveTo(parseInt(row[0]), parseInt(row[1])))

    if (args.includes('-h')) process.stdout.write(game.getTranscript())
    return 0
}

if (require.main === module) {
    process.exitCode = main(process.argv.slice(2))
}
