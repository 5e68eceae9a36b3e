all:
	g++ -std=c++98 *.cpp -o corner
