import { KDTree, TreeNode } from './KDTree'

enum State { Waiting, Collected }

type Stash = { worth: number, state: State }

const double = (n: number) => n % 1 === 0 ? n.toFixed(1) : n.toString()
const describe = (n: TreeNode<Stash>) => `${n.id} ${n.key[0]} ${n.key[1]} ${double(n.data.worth)}`

export default class Game {
    static readonly VICINITY = 5

    private tree = new KDTree<Stash>(2)
    private lines: string[] = []
    private points = 0

    bury(type: string, x: number, y: number, worth: number) {
        this.tree.add([x, y], type, { worth: 0, state: State.Waiting }).data.worth += worth
    }

    start() {
        for (const node of this.tree.all()) this.lines.push(' '.repeat(2 * node.level) + describe(node))
        this.report()
    }

    moveTo(x: number, y: number) {
        const v = Game.VICINITY
        this.lines.push(`At ${x},${y}: items within ${x - v},${y - v} to ${x + v},${y + v}`)
        const near = this.tree.between([x - v, y - v], [x + v, y + v])

        for (const { id, key, data } of near.filter(n => n.data.worth >= 0 && n.data.state === State.Waiting)) {
            data.state = State.Collected
            this.points += data.worth
            this.lines.push(`   ${id} ${double(data.worth)} at ${key[0]},${key[1]}`)
        }
        for (const hazard of near.filter(n => n.data.worth < 0)) {
            this.points += hazard.data.worth
            this.lines.push('   ' + describe(hazard))
        }
        this.report()
    }

    getTranscript(): string {
        return this.lines.join('\n')
    }

    private report() {
        this.lines.push('Player value now ' + double(this.points))
    }
}
