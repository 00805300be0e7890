export class TreeNode<T> {
    left: TreeNode<T> | null = null
    right: TreeNode<T> | null = null

    constructor(public key: number[], public id: string, public data: T, public level: number) {}

    outside(min: number[], max: number[]): boolean {
        return this.key.some((c, i) => c < min[i] || c > max[i])
    }
}

export class KDTree<T> {
    private root: TreeNode<T> | null = null

    constructor(private k: number) {}

    // Returns the node with this key. If there was one already, it is left as it is.
    add(key: number[], id: string, data: T): TreeNode<T> {
        let node = this.root ??= new TreeNode(key, id, data, 0)
        while (node.outside(key, key)) {
            const axis = node.level % this.k
            const side = key[axis] <= node.key[axis] ? 'left' : 'right'
            node = node[side] ??= new TreeNode(key, id, data, node.level + 1)
        }
        return node
    }

    between(min: number[], max: number[]): TreeNode<T>[] {
        const result: TreeNode<T>[] = []
        const stack = this.root ? [this.root] : []
        while (stack.length) {
            const node = stack.pop()!
            const axis = node.level % this.k
            if (!node.outside(min, max)) result.push(node)
            if (node.right && max[axis] > node.key[axis]) stack.push(node.right)
            if (node.left && min[axis] <= node.key[axis]) stack.push(node.left)
        }
        return result
    }

    all(): TreeNode<T>[] {
        return this.between(Array(this.k).fill(-Infinity), Array(this.k).fill(Infinity))
    }
}
