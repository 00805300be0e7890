package proj4;

public class Proj4 {
    // Run as: java proj4.Proj4 [-h] treasure.txt positions.txt
    public static void main(String[] args) {
        // TODO: read the treasure file into a KDTree, then move the player through the positions.
    }
}
