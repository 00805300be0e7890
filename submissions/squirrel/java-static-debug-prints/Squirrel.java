import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;

/*****************************************************
 * NAME ....... Sample Student
 * WRITTEN .... Dec. 27th, 2026
 * NOTE ....... sample written for the gradehound project
 *****************************************************/
public class Squirrel implements AnimalInterface
{
	static char[][] yard; // everybody plays in the same yard
	static int turnsTaken = 0;
	static boolean DEBUG = true;

	// same order as eMove
	static int[] ROW_CHANGE = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
	static int[] COL_CHANGE = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
	// where to go, looked up by where the dog is
	static eMove[][] PLAN = {
		{ eMove.DOWN_RIGHT, eMove.DOWN, eMove.DOWN_LEFT },
		{ eMove.RIGHT, eMove.NO_MOVE, eMove.LEFT },
		{ eMove.UP_RIGHT, eMove.UP, eMove.UP_LEFT }
	};

	int r, c, oldR, oldC, dogR, dogC;

	public Squirrel(int row, int col, char[][] field)
	{
		r = row;
		c = col;
		yard = field;
		if (DEBUG) System.out.println("new Squirrel at " + r + "," + c);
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
				if (yard[i][j] != 'D') continue;
				distances.add(Math.sqrt((i - r) * (i - r) + (j - c) * (j - c)));
				places.add(new int[] { i, j });
			}
		}
		if (DEBUG) System.err.println("distances " + distances);
		if (places.isEmpty()) return;
		int[] place = places.get(distances.indexOf(Collections.min(distances)));
		dogR = place[0];
		dogC = place[1];
	}

	public void moveAnimal()
	{
		turnsTaken++;
		oldR = r;
		oldC = c;
		eMove move = PLAN[Integer.signum(dogR - r) + 1][Integer.signum(dogC - c) + 1];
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
			return !(there == 'D' || there == 'S');
		}
		catch (ArrayIndexOutOfBoundsException offTheBoard)
		{
			return false;
		}
	}

	public int getClosestRow()  { return dogR; }
	public int getClosestCol()  { return dogC; }
	public int getCurrentRow()  { return r; }
	public int getCurrentCol()  { return c; }
	public int getPreviousRow() { return oldR; }
	public int getPreviousCol() { return oldC; }
}
