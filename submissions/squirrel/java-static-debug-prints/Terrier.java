import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;

/*****************************************************
 * NAME ....... Sample Student
 * WRITTEN .... Dec. 27th, 2026
 * NOTE ....... sample written for the gradehound project
 *****************************************************/
public class Terrier implements AnimalInterface
{
	static char[][] yard; // everybody plays in the same yard
	static int turnsTaken = 0;
	static boolean DEBUG = true;

	// same order as eMove
	static int[] ROW_CHANGE = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
	static int[] COL_CHANGE = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
	// where to go, looked up by where the prey is
	static eMove[][] PLAN = {
		{ eMove.UP_LEFT, eMove.UP, eMove.UP_RIGHT },
		{ eMove.LEFT, eMove.NO_MOVE, eMove.RIGHT },
		{ eMove.DOWN_LEFT, eMove.DOWN, eMove.DOWN_RIGHT }
	};

	int r, c, oldR, oldC, preyR, preyC;

	public Terrier(int row, int col, char[][] field)
	{
		r = row;
		c = col;
		yard = field;
		if (DEBUG) System.out.println("new Terrier at " + r + "," + c);
	}

	public void findClosest()
	{
		ArrayList<Double> distances = new ArrayList<Double>();
		ArrayList<int[]> places = new ArrayList<int[]>();
		for (int i = 0; i < yard.length; i++)
		{
			if (DEBUG) System.out.println(Arrays.toString(yard[i]));
			for (int j = 0; j < yard[i].length; j++)
			{
				if (yard[i][j] != 'S') continue;
				distances.add(Math.sqrt((i - r) * (i - r) + (j - c) * (j - c)));
				places.add(new int[] { i, j });
			}
		}
		if (DEBUG) System.err.println("distances " + distances);
		if (places.isEmpty()) return;
		int[] place = places.get(distances.indexOf(Collections.min(distances)));
		preyR = place[0];
		preyC = place[1];
	}

	public void moveAnimal()
	{
		turnsTaken++;
		oldR = r;
		oldC = c;
		eMove move = PLAN[Integer.signum(preyR - r) + 1][Integer.signum(preyC - c) + 1];
		if (move == eMove.DOWN_LEFT && !works(move)) move = eMove.LEFT;
		move = adjust(move);
		r += ROW_CHANGE[move.ordinal()];
		c += COL_CHANGE[move.ordinal()];
		if (DEBUG) System.out.print("turn " + turnsTaken + " going " + move + "... ");
	}

	eMove adjust(eMove move)
	{
		if (move == eMove.NO_MOVE || works(move)) return move;
		if (DEBUG) System.out.println(move + " is blocked!!");
		if (move == eMove.DOWN_LEFT) return eMove.NO_MOVE;
		return adjust(eMove.values()[move.ordinal() + 1]);
	}

	boolean works(eMove move)
	{
		try
		{
			char there = yard[r + ROW_CHANGE[move.ordinal()]][c + COL_CHANGE[move.ordinal()]];
			return !(there == 'D' || there == 'F' || there == 'T');
		}
		catch (ArrayIndexOutOfBoundsException offTheBoard)
		{
			return false;
		}
	}

	public int getClosestRow()  { return preyR; }
	public int getClosestCol()  { return preyC; }
	public int getCurrentRow()  { return r; }
	public int getCurrentCol()  { return c; }
	public int getPreviousRow() { return oldR; }
	public int getPreviousCol() { return oldC; }
}
