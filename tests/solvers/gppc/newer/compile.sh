#!/bin/bash
mkdir -p index_data
make
