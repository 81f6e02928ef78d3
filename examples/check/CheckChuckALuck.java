import java.io.PrintStream;
import java.lang.reflect.Field;
import java.util.Locale;
import java.util.Scanner;

/** Answers "tridice check" with a student's ChuckALuck and Dice. A question is "3 3 2 single:3 5". */
public class CheckChuckALuck {
    public static void main(String[] args) throws Exception {
        // Whatever the student's code prints or reads is kept apart from the questions and answers.
        PrintStream answers = System.out;
        System.setOut(System.err);
        Scanner questions = new Scanner(new String(System.in.readAllBytes(), "UTF-8"));

        while (questions.hasNext()) {
            Dice dice = new Dice(questions.nextInt(), questions.nextInt(), questions.nextInt());
            String[] spot = questions.next().split(":");
            int number = spot.length > 1 ? Integer.parseInt(spot[1]) : -1;
            double stake = Double.parseDouble(questions.next());
            answers.println(ChuckALuck.calculatePayout(dice, betType(spot[0]), number, stake));
        }
    }

    /** The constant named after a bet: BIG for big, and LUCKY_SEVEN for lucky-seven. */
    private static int betType(String bet) throws Exception {
        Field constant = ChuckALuck.class.getDeclaredField(bet.toUpperCase(Locale.ROOT).replace('-', '_'));
        constant.setAccessible(true);
        return constant.getInt(null);
    }
}
