CXXFLAGS = -std=c++11 -Isource -DDIAGONAL=1.4142135623730951

run: main.o Entry.o source/Field.o
	g++ -static $^ -o $@
