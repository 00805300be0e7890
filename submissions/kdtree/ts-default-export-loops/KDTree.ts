/* KD-tree with loops only. A sample written for the gradehound project. */

type Item<V> = { key: number[]; id: string; value: V; depth: number }
type Link<V> = { item: Item<V>; lo: Link<V>; hi: Link<V> } | null

function inside(p: number[], from: number[], to: number[]): boolean {
    for (let i = 0; i < p.length; i++) {
        if (p[i] < from[i] || p[i] > to[i]) return false
    }
    return true
}

export default class KDTree<V> {
    // the real root hangs off head.lo, so an empty tree is not a special case
    private head: { lo: Link<V>; hi: Link<V> } = { lo: null, hi: null }
    private k: number

    constructor(k: number) {
        this.k = k
    }

    public insert(key: number[], id: string, value: V): void {
        let parent = this.head
        let side: 'lo' | 'hi' = 'lo'
        for (let depth = 0; ; depth++) {
            const node: Link<V> = parent[side]
            if (node === null) {
                parent[side] = { item: { key, id, value, depth }, lo: null, hi: null }
                return
            }
            if (inside(key, node.item.key, node.item.key)) {
                node.item = { ...node.item, value }
                return
            }
            const axis = depth % this.k
            side = key[axis] > node.item.key[axis] ? 'hi' : 'lo'
            parent = node
        }
    }

    public range(low: number[], high: number[]): Item<V>[] {
        // the two ends may be given in any order
        const from = low.map((x, i) => Math.min(x, high[i]))
        const to = low.map((x, i) => Math.max(x, high[i]))
        const hits: Item<V>[] = []
        const todo = [this.head.lo]
        while (todo.length > 0) {
            const node = todo.pop()
            if (!node) continue
            const { key, depth } = node.item
            const axis = depth % this.k
            if (inside(key, from, to)) hits.push(node.item)
            if (from[axis] <= key[axis]) todo.push(node.lo)
            if (to[axis] > key[axis]) todo.push(node.hi)
        }
        return hits
    }

    public entries(): Item<V>[] {
        const all: Item<V>[] = []
        const todo = [this.head.lo]
        while (todo.length > 0) {
            const node = todo.pop()
            if (!node) continue
            all.push(node.item)
            todo.push(node.hi, node.lo)
        }
        return all
    }
}
