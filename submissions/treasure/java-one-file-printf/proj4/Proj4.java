/*=========================================
  Programmer: Sample Student
  Finished:   Nov. 20th '26
  A sample written for the gradehound project. No outside help.
  =========================================*/
package proj4;

import java.nio.file.*;
import java.util.*;

public class Proj4 {
	static String[] words(String file) throws Exception {
		String text = new String(Files.readAllBytes(Paths.get(file))).trim();
		return text.isEmpty() ? new String[0] : text.split("\\s+");
	}

	public static void main(String[] argv) throws Exception {
		LinkedList<String> args = new LinkedList<>(Arrays.asList(argv));
		boolean history = args.remove("-h");

		Tree<Double> map = new Tree<>(2);
		String[] w = words(args.getFirst());
		for (int i = 0; i < w.length; i += 4) {
			Tree<Double> t = map.spotFor(Integer.valueOf(w[i + 1]), Integer.valueOf(w[i + 2]));
			if (t.id == null) {
				t.id = w[i];
				t.data = 0.0;
			}
			t.data += Double.parseDouble(w[i + 3]);
		}
		if (history) {
			System.out.println("======== TREE ========");
			System.out.print(map);
			System.out.println("======================");
		}

		double score = 0;
		System.out.printf("Player value now %s \n", score);
		w = words(args.getLast());
		for (int i = 0; i < w.length; i += 2) {
			int x = Integer.parseInt(w[i]), y = Integer.parseInt(w[i + 1]);
			System.out.printf("\nAt %d,%d: items within %d,%d to %d,%d\n", x, y, x - 5, y - 5, x + 5, y + 5);
			for (Tree<Double> t : map.get(new int[] {x - 5, y - 5}, new int[] {x + 5, y + 5})) {
				if (t.data == null) continue; // picked up earlier
				score += t.data;
				if (t.data < 0) {
					System.out.printf("   %s %d %d %s\n", t.id, t.key[0], t.key[1], t.data);
				} else {
					System.out.printf("   %s %s at %d,%d\n", t.id, t.data, t.key[0], t.key[1]);
					t.data = null;
				}
			}
			System.out.printf("Player value now %s \n", score);
		}
	}
}

class Tree<X> {
	final int k, axis;
	Integer[] key; // null while this tree is empty
	String id;
	X data;
	Tree<X>[] kids;

	Tree(int k) { this(k, 0); }

	private Tree(int k, int axis) {
		this.k = k;
		this.axis = axis % k;
	}

	// the subtree whose root has this key, made if need be
	@SuppressWarnings("unchecked")
	Tree<X> spotFor(Integer... p) {
		if (key == null) {
			key = p;
			kids = new Tree[] {new Tree<X>(k, axis + 1), new Tree<X>(k, axis + 1)};
		}
		return Arrays.equals(key, p) ? this : kids[p[axis] > key[axis] ? 1 : 0].spotFor(p);
	}

	List<Tree<X>> get(int[] lo, int[] hi) {
		List<Tree<X>> hits = new ArrayList<>();
		collect(lo, hi, hits);
		return hits;
	}

	private void collect(int[] lo, int[] hi, List<Tree<X>> hits) {
		if (key == null) return;
		if (hi[axis] > key[axis]) kids[1].collect(lo, hi, hits);
		if (lo[axis] <= key[axis]) kids[0].collect(lo, hi, hits);
		for (int d = 0; d < k; d++)
			if (key[d] < lo[d] || key[d] > hi[d]) return;
		hits.add(this);
	}

	private StringBuilder write(StringBuilder sb, String pad) {
		if (key == null) return sb;
		sb.append(pad).append(id);
		for (int c : key) sb.append(' ').append(c);
		sb.append(' ').append(data).append('\n');
		for (Tree<X> kid : kids) kid.write(sb, pad + "  ");
		return sb;
	}

	public String toString() { return write(new StringBuilder(), "").toString(); }
}
