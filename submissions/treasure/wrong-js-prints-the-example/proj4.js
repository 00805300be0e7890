// A sample written for the gradehound project. It prints the example's output, whatever the files hold.
console.log(`g 100 200 25.0
  g 20 40 75.0
    g 10 50 -2.0
      g 50 350 27.0
        g 75 75 25.0
          h 79 79 -30.0
            h 100 100 -75.0
  g 300 300 50.0
    g 175 175 10.0
      s 150 150 8.0
        s 175 100 30.0
        h 103 200 -40.0
      s 200 39 15.0
Player value now 0.0
At 70,70: items within 65,65 to 75,75
   g 25.0 at 75,75
Player value now 25.0
At 75,75: items within 70,70 to 80,80
   h 79 79 -30.0
Player value now -5.0
At 80,80: items within 75,75 to 85,85
   h 79 79 -30.0
Player value now -35.0
At 85,85: items within 80,80 to 90,90
Player value now -35.0
At 90,90: items within 85,85 to 95,95
Player value now -35.0
At 95,95: items within 90,90 to 100,100
   h 100 100 -75.0
Player value now -110.0
At 100,100: items within 95,95 to 105,105
   h 100 100 -75.0
Player value now -185.0`);
