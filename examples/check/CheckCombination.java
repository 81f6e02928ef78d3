import java.io.PrintStream;
import java.util.Scanner;

/** Answers "tridice check" with a student's Combination. A question is "2 2 3". */
public class CheckCombination {
    public static void main(String[] args) throws Exception {
        // Whatever the student's code prints or reads is kept apart from the questions and answers.
        PrintStream answers = System.out;
        System.setOut(System.err);
        Scanner questions = new Scanner(new String(System.in.readAllBytes(), "UTF-8"));

        while (questions.hasNext()) {
            Combination thrown = new Combination(questions.nextInt(), questions.nextInt(), questions.nextInt());
            answers.println(thrown.isScoring() ? String.valueOf(thrown.getScore()) : "none");
        }
    }
}
