import java.util.*;

/*
 * No node objects: node n is slot n of each array, and links are slot numbers.
 * Slot 0 is the root, which is nobody's child, so a link of 0 means "none".
 * A sample written for the gradehound project.
 */
public class KDTree<V> {
	private static final int LEFT = 0, RIGHT = 1;
	private static int treesMade;

	private final int k;
	private int size;
	private int[] coords;
	private int[] links = new int[2 * 4];
	private String[] ids = new String[4];
	private Object[] values = new Object[4];

	public KDTree(int k) {
		this.k = k;
		coords = new int[k * 4];
		System.out.println("DEBUG tree #" + (++treesMade) + ", k=" + k);
	}

	public void insert(int[] key, String id, V value) {
		if (size == ids.length) grow();
		for (int n = 0, axis = 0; size > 0; axis = (axis + 1) % k) {
			if (Arrays.equals(coords, n * k, n * k + k, key, 0, k)) {
				values[n] = value;
				return;
			}
			int link = 2 * n + (key[axis] <= coords[n * k + axis] ? LEFT : RIGHT);
			if (links[link] == 0) {
				links[link] = size;
				break;
			}
			n = links[link];
		}
		System.arraycopy(key, 0, coords, size * k, k);
		ids[size] = id;
		values[size++] = value;
	}

	private void grow() {
		System.err.println("DEBUG growing past " + size);
		coords = Arrays.copyOf(coords, 2 * coords.length);
		links = Arrays.copyOf(links, 2 * links.length);
		ids = Arrays.copyOf(ids, 2 * size);
		values = Arrays.copyOf(values, 2 * size);
	}

	public List<Entry<V>> range(int[] low, int[] high) {
		List<Entry<V>> out = new Vector<>();
		if (size > 0) search(0, 0, low, high, out);
		return out;
	}

	// right to left; the depth is not tracked here, so matches report -1
	private void search(int n, int axis, int[] low, int[] high, List<Entry<V>> out) {
		int split = coords[n * k + axis], next = axis + 1 == k ? 0 : axis + 1;
		if (links[2 * n + RIGHT] != 0 && split < high[axis]) search(links[2 * n + RIGHT], next, low, high, out);
		int i = 0;
		while (i < k && low[i] <= coords[n * k + i] && coords[n * k + i] <= high[i]) i++;
		if (i == k) out.add(entry(n, -1));
		if (links[2 * n + LEFT] != 0 && split >= low[axis]) search(links[2 * n + LEFT], next, low, high, out);
	}

	public List<Entry<V>> entries() {
		List<Entry<V>> out = new Vector<>();
		int[] slots = new int[size + 1], depths = new int[size + 1];
		int top = size > 0 ? 1 : 0;
		while (top > 0) {
			int n = slots[--top], depth = depths[top];
			out.add(entry(n, depth));
			for (int side = RIGHT; side >= LEFT; side--) {
				if (links[2 * n + side] == 0) continue;
				slots[top] = links[2 * n + side];
				depths[top++] = depth + 1;
			}
		}
		return out;
	}

	@SuppressWarnings("unchecked")
	private Entry<V> entry(int n, int depth) {
		return new Entry<>(Arrays.copyOfRange(coords, n * k, n * k + k), ids[n], (V) values[n], depth);
	}
}
