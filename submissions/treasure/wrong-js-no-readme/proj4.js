// A sample written for the gradehound project. It was handed in unfinished, and without a README.
console.log("Player value now 0.0");
