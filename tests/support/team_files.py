"""An invented team event."""

MATCHES = (
    "Round,Player 1,Player 2,Result\n"
    "1,Ada,Bo,2-1\n1,Cy,Di,1-1-1\n1,Ed,Bye,2-0\n2,Ada,Ed,0-2\n2,Bo,Cy,2-0\n2,Di,Bye,2-0\n"
)
