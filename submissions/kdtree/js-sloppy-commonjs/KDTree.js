// kd tree (a sample written for the gradehound project)

function KDTree(k) {
  this.k = k;
  this.root = null;
}

KDTree.prototype.insert = function (key, id, value) {
  fresh = { key: key.slice(), id: id, value: value, left: null, right: null };
  if (this.root == null) {
    this.root = fresh;
    return;
  }
  cur = this.root;
  level = 0;
  while (true) {
    matches = 0;
    for (i = 0; i < this.k; i++) if (cur.key[i] == key[i]) matches++;
    if (matches == this.k) {
      cur.value = value;
      return;
    }
    way = key[level % this.k] <= cur.key[level % this.k] ? "left" : "right";
    if (cur[way] == null) {
      cur[way] = fresh;
      return;
    }
    cur = cur[way];
    level++;
  }
};

KDTree.prototype.range = function (low, high) {
  var k = this.k;
  result = [];
  (function (node, axis) {
    if (node == null) return;
    if (low[axis] <= node.key[axis]) arguments.callee(node.left, (axis + 1) % k);
    if (high[axis] >= node.key[axis]) arguments.callee(node.right, (axis + 1) % k);
    for (i = 0; i < k; i++) if (node.key[i] < low[i] || node.key[i] > high[i]) return;
    // depth only matters in entries()
    result.push({ id: node.id, key: node.key, value: node.value, depth: 0 });
  })(this.root, 0);
  return result;
};

KDTree.prototype.entries = function () {
  return listFrom(this.root, 0);
};

function listFrom(node, depth) {
  if (node == null) return [];
  var me = { id: node.id, key: node.key, value: node.value, depth: depth };
  return [me].concat(listFrom(node.left, depth + 1), listFrom(node.right, depth + 1));
}

module.exports = KDTree;
